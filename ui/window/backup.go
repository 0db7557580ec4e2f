package window

import (
	"errors"
	"path/filepath"
	"time"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

var backupFormat = format{"Back up the library", "Zip", "zip"}

func (w *Window) backUp() {
	w.askWhere(backupFormat, "muster-"+w.config.Now().Format(time.DateOnly), func(path string) {
		w.stage.Toast("Backing up…")
		inBackground(w, func() (int, error) {
			_ = w.workspace.Flush() // a backup is wanted most of all when something cannot be saved
			return w.config.Library.BackUp(path)
		}, func(files int) {
			news := "Saved " + filepath.Base(path) + ", with " + sheets.Count(files, "file") + "."
			if unsaved := w.toUnsaved(); unsaved != "" {
				news += " It lacks the changes" + unsaved + " that are not saved."
			}
			w.stage.Toast(news)
		})
	})
}

func (w *Window) chooseBackup() {
	w.choose(func() (string, error) {
		return w.config.Files.Open("Restore a backup", backupFormat.kind, backupFormat.extension)
	}, w.askToRestore)
}

func (w *Window) askToRestore(path string) {
	restore := func() (library.Restored, error) {
		if err := w.workspace.Flush(); err != nil {
			return library.Restored{}, err
		}
		restored, err := w.config.Library.RestoreBackup(path)
		return restored, errors.Join(err, w.workspace.Flush())
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Restore " + filepath.Base(path) + "?",
		Message: "Each sheet in it comes back as it was then. What it replaces stays in that sheet's history, and other sheets are left alone.",
		Answers: []widgets.Answer{{Label: "Restore", Do: func(sheets.Given) error {
			inBackground(w, restore, func(restored library.Restored) {
				w.refresh()
				w.stage.Toast(restored.String())
			})
			return nil
		}}},
	})
}

// saveElsewhere writes what the library will not take: one sheet as itself, and several as a backup.
func (w *Window) saveElsewhere() {
	switch unsaved := w.workspace.Unsaved(); len(unsaved) {
	case 0:
		w.stage.Toast("Every sheet is saved. Only the log or the settings are waiting.")
	case 1:
		if out, err := w.outputOf(unsaved[0], copyFormat); w.report(err) {
			w.save(out) // whole, with the GM's notes
		}
	default:
		w.save(output{format: backupFormat, stem: "muster-unsaved", render: func(string, export.Options) (export.File, error) {
			data, err := library.Zip(w.workspace.Unsaved())
			return export.File{Data: data, Warnings: []string{"File › Restore a backup brings it back."}}, err
		}})
	}
}

// NoteCrashes tells the user if the crash log has grown since they were last told.
func (w *Window) NoteCrashes(size int64) {
	w.whenReady(func() {
		if size > w.settings.CrashLogSeen {
			w.stage.Toast("Muster stopped at a fault of its own last time. The details are in " + library.CrashLog(w.config.Library.Dir()) + ".")
		}
		w.changeSettings(func(settings *library.Settings) { settings.CrashLogSeen = size })
	})
}
