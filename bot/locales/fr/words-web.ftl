command-signin = connexion | se connecter
command-sessions = sessions
command-signout = déconnexion | se déconnecter
