package board

import (
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// Act is NewMove, with its Request also written out as the Call.
//
// Deprecated: use NewMove.
func Act(call sheets.Call, ask bool, target *session.Member, who ...*session.Member) Move {
	return withCall(NewMove(call, ask, target, who...))
}

// Show shows a session, and its latest roll that is not hidden.
//
// Deprecated: it is handed the foes' sheets. Use ShowView.
func (p *Players) Show(table *session.Session, latest session.Notice) {
	p.ShowView(table.ForPlayers(latest))
}

// withCall writes a move's Request out as the session's "act", for a Host that knows only of Call.
func withCall(move Move) Move {
	request := move.Request
	args := request.Args.With(sheets.Given{
		"who":    strings.Join(request.Who, ","),
		"action": request.Action,
		"apply":  strconv.FormatBool(!request.HoldDamage),
	})
	if len(request.Targets) > 0 {
		args["on"] = strings.Join(request.Targets, ",")
	}
	move.Call = sheets.Call{Action: session.ActionAct, Args: args}
	return move
}
