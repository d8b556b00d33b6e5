### What officers type about members, and players about their addresses. See words.ftl.

command-members = members
command-enrol = enrol | enroll
command-unenrol = unenrol | unenroll
command-rename-member = rename-member
command-readdress = readdress
command-ban = ban
command-unban = unban
command-announce = announce | announce:
command-announcements = announcements
command-log = log
command-stalled = stalled
command-report = report | report:
command-tell-players = tell-players | tell-players:
command-address = address
command-addresses = addresses | my addresses
command-unlink = unlink

# rename-member Bob to Robert, readdress Bob to bob@example.org.
word-becomes = to
# enrol bob@example.org as Bob.
word-named = as
# ban Bob for insults.
word-because = for | because
# announce to tournament 3 TEXT.
word-to-tournament = to tournament | for tournament | to the players of tournament
# After report, these begin a mail server's warning banner and not a player's report.
word-not-a-report = anything | any | all | suspicious | phishing | phish | spam | junk | as | it to | it as | this message | this email | this e-mail | this mail | message | email
# After address.
word-add = add
word-change = change | change to
word-remove = remove | delete

## The headings of a spreadsheet's columns. They are looked for in every language, and never shown.

word-column-name = name | names | full name | fullname | player | player name | member | member name
word-column-first-name = first name | firstname | given name | forename
word-column-initials = initials
word-column-name-infix = middle name
word-column-last-name = last name | lastname | surname | family name
word-column-mail = email | e-mail | mail | email address | e-mail address | mail address | emailaddress
word-column-address = address
word-column-language = language | lang | preferred language
word-column-rating = rating | elo | elo rating | club rating | current rating | fmjd rating | fmjd
