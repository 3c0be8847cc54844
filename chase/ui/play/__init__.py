"""The parts that screens which show a level are made of."""
