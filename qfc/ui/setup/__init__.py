"""Player Setup and Monster Setup."""
