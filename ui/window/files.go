package window

// FileDialogs are the system's dialogs. They block, and give "" if cancelled.
type FileDialogs interface {
	Open(title, kind string, extensions ...string) (string, error)
	Save(title, name, kind, extension string) (string, error)
}

// inBackground does slow work off the UI thread, and hands its result to then.
func inBackground[T any](w *Window, work func() (T, error), then func(T)) {
	go func() {
		result, err := work()
		w.post(func() {
			if w.report(err) {
				then(result)
			}
		})
	}()
}

// choose shows one dialog at a time, and passes on the path unless it is cancelled.
func (w *Window) choose(dialog func() (string, error), then func(path string)) {
	if w.dialogOpen {
		w.stage.Toast("A file dialog is already open.")
		return
	}
	w.dialogOpen = true
	inBackground(w, func() (string, error) {
		defer w.post(func() { w.dialogOpen = false })
		return dialog()
	}, func(path string) {
		if path != "" {
			then(path)
		}
	})
}
