// Package session is the GM's table: a party, its foes, the turn order and the
// clock. A session is stored as a sheets.Document, which holds its foes and
// points at the party's sheets by id.
//
// A Session never changes. Each step is played on a copy, gathers events, and
// ends as the documents to be saved. The files follow that path:
//
//	document, state        making a session's document, and what it stores
//	rulebook               what is worked out once for each game
//	session, open, member  a session at one moment, with its members' sheets
//	actions, request, who  a call as it was typed, read into a typed request
//	step, perform, played  the copy, a sheet's action on it, and what has changed
//	act, blow*             members act on targets, and their hits land or wait
//	roster*, edit          joining and leaving, and edits
//	time, clock, turns     whose turn it is, and all passing of time
//	order*, ranking        the turn order, with a file for each kind, and each member's place in it
//	events, story, notice  what happened, and its words for the GM and for the players
//	values, players        what programs and the players' view are shown
//	compat                 exported names that have been superseded
package session
