package window

import (
	"muster/ui/internal/app"
	"muster/ui/internal/backup"
	"muster/ui/internal/commands"
	"muster/ui/internal/creating"
	"muster/ui/internal/editing"
	"muster/ui/internal/exporting"
	"muster/ui/internal/help"
	"muster/ui/internal/importing"
	"muster/ui/internal/rolling"
	"muster/ui/internal/screen"
	"muster/ui/internal/undo"
)

// jobs are what the window can do from any screen.
type jobs struct {
	roller   *rolling.Roller
	exporter *exporting.Exporter
	creator  *creating.Creator
	undoer   *undo.Undoer
	rules    *help.Rules
	commands *commands.Commands
	importer *importing.Importer
	backups  *backup.Backups
	tools    *editing.Tools
}

func newJobs(env *app.Env, frame screen.Frame) *jobs {
	j := &jobs{
		roller:   rolling.New(env, frame),
		exporter: exporting.New(env),
		creator:  creating.New(env, frame),
		undoer:   undo.New(env, frame),
		rules:    help.NewRules(env, frame),
	}
	j.commands = commands.New(env, frame, j.exporter)
	j.importer = importing.New(env, frame, j.commands.LoadPortrait)
	j.backups = backup.New(env, j.exporter, frame.Refresh)
	j.tools = &editing.Tools{Env: env, Roller: j.roller, Exporter: j.exporter, Commands: j.commands, Rules: j.rules}
	return j
}
