"""Squadron Scramble: cards, one turn, a battle, the war, its bots and the XML harness."""
