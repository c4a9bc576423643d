"""15 to 17: the choices before play, the setup, who joins the war, and who wins it."""
