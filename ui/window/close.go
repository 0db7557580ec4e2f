package window

import (
	"time"

	"muster/sheets"
	"muster/ui/widgets"
)

// Close saves what is left, once the window has gone.
func (w *Window) Close() error {
	w.closed.Store(true)
	<-w.loaded
	return w.opened.Close()
}

// requestClose closes the window once all is saved. Close takes care of anything typed meanwhile.
func (w *Window) requestClose() {
	const longWait = time.Second
	slow := time.AfterFunc(longWait, func() { w.post(func() { w.stage.Toast("Saving before Muster closes…") }) })
	go func() {
		err := w.workspace.Flush()
		slow.Stop()
		w.post(func() {
			if err == nil {
				w.frame.Close()
			} else {
				w.askToCloseUnsaved(err)
			}
		})
	}()
}

func (w *Window) askToCloseUnsaved(why error) {
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "The latest changes are not saved",
		Message: sheets.Sentence(why), Width: 500,
		Answers: []widgets.Answer{
			{Label: "Try again", Do: func(sheets.Given) error { w.requestClose(); return nil }},
			{Label: "Save elsewhere…", Do: func(sheets.Given) error { w.saveElsewhere(); return nil }},
			{Label: "Close and lose them", Do: func(sheets.Given) error { w.frame.Close(); return nil }},
		},
	})
}
