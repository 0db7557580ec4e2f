package app

// A Change says what the views must look at again. The zero Change means that anything may be different.
type Change struct {
	// TypedIn is set for a keystroke, to the ids of the only documents that it can have changed.
	TypedIn []string
}

// IsKeystroke reports whether the change is no more than one key, typed in a field.
func (c Change) IsKeystroke() bool { return len(c.TypedIn) > 0 }

// Keystroke runs edit, which types in the documents with the given ids. The workspace tells the views before edit
// returns, and they learn from CurrentChange how little has changed.
func (e *Env) Keystroke(ids []string, edit func() error) error {
	e.typingIn = ids
	defer func() { e.typingIn = nil }()
	return edit()
}

// CurrentChange describes the change that the workspace is announcing.
func (e *Env) CurrentChange() Change { return Change{TypedIn: e.typingIn} }
