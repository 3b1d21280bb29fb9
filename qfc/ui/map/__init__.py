"""The world as a picture: `view.MapView` draws a `scene.Scene`, and `quests.scene_of` makes one."""
