package session

import "muster/sheets"

// Act is the call that has members perform a sheet's action. Any damage to the
// target, which may be nil, waits to be applied.
//
// Deprecated: it writes out what Do then has to read. Use Session.Act.
func Act(call sheets.Call, target *Member, who ...*Member) sheets.Call {
	args := call.Args.With(sheets.Given{whoArg.Key: Who(who...), actionArg.Key: call.Action, applyArg.Key: "false"})
	if target != nil {
		args[onArg.Key] = target.ID
	}
	return sheets.Call{Action: ActionAct, Args: args}
}
