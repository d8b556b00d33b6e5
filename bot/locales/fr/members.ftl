announcement-opt-out = Ceci est une annonce. Vous pouvez les désactiver.
