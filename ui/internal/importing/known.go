package importing

import (
	"cmp"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/merging"
	"muster/ui/widgets"
)

// askAboutEach asks in turn what to do with other copies of the library's sheets.
func (d delivery) askAboutEach(docs []*sheets.Document) {
	docs = d.withoutUnchanged(docs)
	if len(docs) == 0 {
		return
	}
	findBase := func() (*sheets.Document, error) { return d.env.Workspace.Base(docs[0]), nil }
	app.InBackground(d.env, findBase, func(base *sheets.Document) {
		d.askToMerge(base, docs[0], func() { d.askAboutEach(docs[1:]) })
	})
}

// askToMerge shows how an imported copy differs from the library's sheet. Any answer but Cancel goes on to next.
func (d delivery) askToMerge(base, theirs *sheets.Document, next func()) {
	importWith := func(clash library.Clash) func(sheets.Given) error {
		return func(sheets.Given) error {
			step, err := library.Import([]*sheets.Document{theirs}, clash, d.env.Workspace.Get)
			if err == nil {
				d.commitAnswer(step, "", next)
			}
			return err
		}
	}
	m, err := merging.Start(d.env, base, theirs)
	onMerge := func(sheets.Given) error {
		step, err := m.MergeStep()
		if err == nil {
			d.commitAnswer(step, m.Summary(), next)
		}
		return err
	}
	prompt := widgets.Prompt{
		Title: "Another copy of " + cmp.Or(m.Own.Doc, theirs).Title(),
		Answers: []widgets.Answer{
			{Label: "Keep both", Do: importWith(library.KeepBoth)},
			{Label: "Replace", Do: importWith(library.Replace)},
		},
	}
	switch {
	case err != nil:
		prompt.Message = sheets.Sentence(err)
	case m.Own.Doc == nil:
		return // it has left the library meanwhile
	default:
		prompt.Message = m.Advice()
		prompt.Body = m.Content()
		prompt.Width = 660
		prompt.Answers = append([]widgets.Answer{{Label: merging.Label, Do: onMerge}}, prompt.Answers...)
	}
	prompt.Message += " Replace takes the whole copy instead, and Keep both makes it a sheet of its own."
	if m.Own.Trashed {
		prompt.Message = "Your own is in the trash. " + prompt.Message
	}
	d.env.Stage.WhenFree(func() { d.env.Stage.Ask(widgets.Anchor{}, prompt) })
}

// commitAnswer is commit for the answer to a prompt. A summary, if there is one, replaces the usual toast.
func (d delivery) commitAnswer(step library.Step, summary string, next func()) {
	if err := d.commit(step); err != nil {
		d.env.Report(err)
		return
	}
	if summary != "" {
		d.env.Stage.Toast(summary)
	}
	d.env.Stage.Soon(next)
}

// AskToAddBook asks whether to merge another book into the library's.
func (im *Importer) AskToAddBook(theirs *sheets.Document) {
	onAdd := func(sheets.Given) error {
		err := im.env.Workspace.ChangeBook("Import a book", func(own book.Book) (book.Book, error) { return own.Merge(theirs) })
		if err == nil {
			im.env.Stage.Toast("It is in your book.", widgets.Offer{Label: "Open my book", Do: im.frame.OpenBook})
		}
		return err
	}
	im.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Add this book to yours?",
		Message: "It has " + theirs.Summary() + ". " +
			"Where both books have an entry of one name, this one's is taken. The rest of yours stay.",
		Answers: []widgets.Answer{{Label: "Add to my book", Do: onAdd}},
	})
}
