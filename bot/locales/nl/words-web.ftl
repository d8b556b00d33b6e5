command-signin = inloggen | log in
command-sessions = sessies
command-signout = uitloggen | log uit
