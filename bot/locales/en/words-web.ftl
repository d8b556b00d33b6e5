### What players type about their browsers. See words.ftl.

command-signin = signin | sign in | login | log in
command-sessions = sessions
command-signout = signout | sign out | logout | log out
