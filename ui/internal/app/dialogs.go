package app

// FileDialogs are the system's dialogs. They block, and give "" if cancelled.
type FileDialogs interface {
	Open(title, kind string, extensions ...string) (string, error)
	Save(title, name, kind, extension string) (string, error)
}

// ChooseToOpen asks for a file to read, and calls then unless the dialog is cancelled.
func (e *Env) ChooseToOpen(title, kind string, extensions []string, then func(path string)) {
	e.choose(func() (string, error) { return e.Files.Open(title, kind, extensions...) }, then)
}

// ChooseToSave asks for a file to write, and calls then unless the dialog is cancelled.
func (e *Env) ChooseToSave(title, name, kind, extension string, then func(path string)) {
	e.choose(func() (string, error) { return e.Files.Save(title, name, kind, extension) }, then)
}

// choose shows one dialog at a time.
func (e *Env) choose(dialog func() (string, error), then func(path string)) {
	if e.dialogOpen {
		e.Stage.Toast("A file dialog is already open.")
		return
	}
	e.dialogOpen = true
	InBackground(e, func() (string, error) {
		defer e.Stage.Soon(func() { e.dialogOpen = false })
		return dialog()
	}, func(path string) {
		if path != "" {
			then(path)
		}
	})
}
