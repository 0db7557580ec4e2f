// Package backup saves the whole library in one file and restores it, and rescues changes that cannot be saved.
package backup

import (
	"errors"
	"path/filepath"
	"time"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/exporting"
	"muster/ui/widgets"
)

var zipFormat = exporting.Format{Title: "Back up the library", Kind: "Zip", Extension: "zip"}

// Backups makes and restores backups.
type Backups struct {
	env        *app.Env
	exporter   *exporting.Exporter
	onRestored func()
}

// New returns a Backups, which calls onRestored when a backup has been read into the library.
func New(env *app.Env, exporter *exporting.Exporter, onRestored func()) *Backups {
	return &Backups{env: env, exporter: exporter, onRestored: onRestored}
}

// BackUp asks where to put a backup, and writes it.
func (b *Backups) BackUp() {
	b.exporter.AskWhere(zipFormat, "muster-"+b.env.Now().Format(time.DateOnly), b.write)
}

func (b *Backups) write(path string) {
	b.env.Stage.Toast("Backing up…")
	app.InBackground(b.env, func() (int, error) {
		_ = b.env.Workspace.Flush() // a backup is wanted most of all when something cannot be saved
		return b.env.Library.BackUp(path)
	}, func(files int) {
		message := "Saved " + filepath.Base(path) + ", with " + sheets.Count(files, "file") + "."
		if unsaved := b.env.ToUnsaved(); unsaved != "" {
			message += " It lacks the changes" + unsaved + " that are not saved."
		}
		b.env.Stage.Toast(message)
	})
}

// Restore asks for a backup, and restores it once that is confirmed.
func (b *Backups) Restore() {
	b.env.ChooseToOpen("Restore a backup", zipFormat.Kind, []string{zipFormat.Extension}, b.confirmRestoring)
}

func (b *Backups) confirmRestoring(path string) {
	onRestore := func(sheets.Given) error {
		b.read(path)
		return nil
	}
	b.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Restore " + filepath.Base(path) + "?",
		Message: "Each sheet in it comes back as it was then. " +
			"What it replaces stays in that sheet's history, and other sheets are left alone.",
		Answers: []widgets.Answer{{Label: "Restore", Do: onRestore}},
	})
}

func (b *Backups) read(path string) {
	app.InBackground(b.env, func() (library.Restored, error) {
		if err := b.env.Workspace.Flush(); err != nil {
			return library.Restored{}, err
		}
		restored, err := b.env.Library.RestoreBackup(path)
		return restored, errors.Join(err, b.env.Workspace.Flush())
	}, func(restored library.Restored) {
		b.onRestored()
		b.env.Stage.Toast(restored.String())
	})
}

// SaveElsewhere writes what the library will not take: one sheet as itself, and several as a backup.
func (b *Backups) SaveElsewhere() {
	switch unsaved := b.env.Workspace.Unsaved(); len(unsaved) {
	case 0:
		b.env.Stage.Toast("Every sheet is saved. Only the log or the settings are waiting.")
	case 1:
		b.exporter.SaveWhole(unsaved[0])
	default:
		b.exporter.Save(exporting.Output{Format: zipFormat, Stem: "muster-unsaved", Render: b.zipUnsaved})
	}
}

func (b *Backups) zipUnsaved(string, export.Options) (export.File, error) {
	data, err := library.Zip(b.env.Workspace.Unsaved())
	return export.File{Data: data, Warnings: []string{"File › Restore a backup brings it back."}}, err
}
