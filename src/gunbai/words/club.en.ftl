## Being told

summons-turn = Your turn
summons-offer = Your answer is awaited
summons-rematch = A rematch is offered
summons-result = The game has ended
summons-full = Your table is full
summons-clock = Your clock is running low
games-waiting = { $count ->
    [one] A game waits for you
   *[other] { $count } games wait for you
}
push-heading = Notifications
push-switch = Notify me on this device
about-push = Of your turn, an offer, a result or a clock that is running low, unless you have that room in front of you. A message names only the game and the reason.
push-insecure = Browsers allow notifications only over HTTPS, and this server’s address begins with http://. Keep a tab open: its title shows when a game waits for you.
push-home-screen = An iPhone or iPad allows notifications only from the Home Screen. Choose Share, then Add to Home Screen, and open Gunbai from there. If your games are missing there, bring your profile with its key.
push-unsupported = This browser has no push notifications, or none in a private window. Keep a tab open: its title shows when a game waits for you.
push-denied = Notifications from this site are blocked. Allow them in the browser’s settings for the site, then come back.
error-push-failed = The browser could not get notifications from its push service. It may be offline, in a private window, or have that service switched off.
error-push-service = This server sends only to the push services of Chrome, Edge, Firefox and Safari, and this browser uses another.
invalid-push-keys = This is not a key of a push subscription.

## Joining

join-a-room = Join a room
short-code = Code to read aloud
about-short-code = Your friend opens { $site }, chooses “Join a room” and types it.
invitation-qr = QR code of the invitation
invitation-is-local = This address leads only to your own machine. Open Gunbai at the address that your friends use, and invite them from there.
type-code = The code that the host gave you
join = Join
invalid-code = A code has { $signs } letters and digits, such as 4K7M-X2PD.
error-no-such-code = No invitation has that code. Check it with the host.
error-too-many-guesses = Too many codes have been tried from this address. Wait a minute, or ask for the link or the QR code.
open-tables = Open tables
no-open-tables = Nobody is waiting for a player. To open a table, choose “Play a friend” and list the room.
table-host = Host: { $name }
table-has-pack = With a pack
table-is-yours = Go to your room
join-as = Join as { SEAT($seat) }
list-room = List among this server’s open tables
about-listing = Anyone here may sit down. You can talk first, and the game waits until you begin it.
error-too-many-listed = You have { $rooms } open tables already. Take one off the list first.
error-not-on-offer = This seat is no longer on offer.
room-awaits-you = Everyone has sat down. Begin when you are ready.
room-awaits-host = Everyone has sat down. The host will begin the game.
room-host-begins = The host begins the game once everyone has sat down.
begin-game = Begin the game
leave-seat = Give up this seat
send-away = Send { $name } away
ask-send-away = Send { $name } away? They lose the seat and cannot take another from the list. The chat is cleared.
error-sent-away = The host has sent you away from this table.
error-seat-lost = You no longer have a seat in this room.
error-only-host = Only the host can do that.

## Nicknames and the chat

own-nickname = Nickname
about-nickname = Shown to everyone in your rooms, and beside a table that you list.
nickname-saved = Saved.
nameless = No nickname
invalid-utterance-too-long = That is { $found } characters long, and the limit is { $most }.
chat = Chat
chat-unread = Chat, { $count } unread
chat-table = Players
chat-gallery = Spectators
about-chat-table = Only the players see this.
about-chat-gallery = The players see this once the game is over.
chat-line = Your message
chat-send = Send
chat-sending = Sending: { $text }
chat-spectator = Spectator { $alias }
chat-mute = Mute { $name }
chat-muting = Muting
chat-speaker = { $who }: { $name }
chat-close-gallery = Close the spectators’ chat
error-chat-closed = The host has closed this chat.
error-chat-too-fast = Too much has been said too quickly. Wait half a minute.
error-not-your-chat = That chat is not open to you.

## Carrying a profile

your-profile = Your profile
needs-host = Rooms and profiles need a hosting server: run Gunbai with “gunbai --host”.
games-elsewhere = Played here in another browser, or at another address?
bring-profile = Bring your profile
carry-heading = Take your profile with you
about-carrying = This server knows you by a cookie, which belongs to one browser and one address. With your key, any browser has your games and rooms, even if the server’s address changes. Save it now, and show it to nobody: whoever has it can play as you.
show-profile-key = Show my key
profile-key = Your key
profile-qr = QR code of your key
profile-link = Your key as a link
profile-file = This is the key to your Gunbai profile. Keep it secret. Open the link, or if the address has changed, paste it under “Your profile”.
change-profile-key = Change my key
ask-change-profile-key = Change your key? The old one stops working, and so do the links to your seats. Your games and rooms stay in this browser. Give the new key to your other browsers.
profile-key-changed = This is your new key. Save it now: the old one no longer works.
error-key-changed = That profile’s key has been changed. Reload the page, and give the new key under “Your profile”.
about-bringing = Use only a key of your own. The profile that this browser has now is set aside, and you can switch back to it here.
type-profile-key = Your key, or its link
use-profile = Use this profile
profiles-aside = Set aside in this browser
switch-profile = Switch
forget-profile = Forget
ask-forget-profile = Make this browser forget that profile? After that, only its key or another browser that has it can open its games.
invalid-profile-key = A key has { $signs } letters and digits, in groups of four. Paste it whole, or paste its link.
error-no-such-profile = This server has no profile with that key. Check it for a slip, and that this is the same server.
error-too-many-aside = This browser has { $profiles } profiles set aside already. Forget one first.
