package importing

import (
	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
)

// A delivery is one import that is under way. Each sheet's log, if it came with one, follows it into the library.
type delivery struct {
	*Importer
	logs map[string][]library.LogEntry
}

// read gives then all the sheets in the files, and those of them that the library does not have as they are.
func (im *Importer) read(paths []string, then func(d delivery, all, changed []*sheets.Document)) {
	readFiles := func() (export.Import, error) { return export.ReadImport(im.env.Library.Games(), paths...) }
	app.InBackground(im.env, readFiles, func(files export.Import) {
		im.env.Stage.WhenFree(func() { // a prompt may hold half a roll
			d := delivery{Importer: im, logs: files.Logs}
			var unchanged []string
			for _, doc := range files.Sheets {
				if im.hasUnchanged(doc) {
					unchanged = append(unchanged, doc.ID())
				}
			}
			d.extendLogs(unchanged)
			then(d, files.Sheets, im.withoutUnchanged(files.Sheets))
		})
	})
}

func (d delivery) extendLogs(ids []string) {
	logs := map[string][]library.LogEntry{}
	for _, id := range ids {
		if log := d.logs[id]; len(log) > 0 {
			logs[id] = log
		}
	}
	d.env.ExtendLogs(logs)
}
