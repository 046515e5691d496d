"""What players keep of Block Rush: their decks."""
