// Package secondcopy is the screen that compares a sheet with a second file of it, to merge it, drop it or keep both.
package secondcopy

import (
	"os"
	"time"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/kind"
	"muster/ui/internal/merging"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// Screen shows a second copy beside its sheet.
type Screen struct {
	env       *app.Env
	navigator screen.Navigator
	path      string
	content   fyne.CanvasObject
	body      *fyne.Container  // filled once the file has been read
	compared  *sheets.Document // the library's sheet, as it was then
}

// A copyFile is what was read from the second file.
type copyFile struct {
	doc, base *sheets.Document
	written   time.Time
}

// New returns the screen for the copy at path.
func New(env *app.Env, navigator screen.Navigator, path string) *Screen {
	s := &Screen{env: env, navigator: navigator, path: path, body: widgets.Column(12)}
	s.content = screen.Page(env.Stage, s.body)
	app.InBackground(env, s.read, s.show)
	return s
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Update implements screen.Screen. The comparison starts again if the sheet has changed.
func (s *Screen) Update() screen.Status {
	if s.compared != nil && s.env.Workspace.Get(s.compared.ID()).Doc != s.compared {
		return screen.Outdated
	}
	return screen.UpToDate
}

func (s *Screen) read() (copyFile, error) {
	docs, err := export.ReadSheets(s.env.Library.Games(), s.path)
	if err != nil {
		return copyFile{}, err
	}
	info, err := os.Stat(s.path)
	if err != nil {
		return copyFile{}, err
	}
	return copyFile{doc: docs[0], base: s.env.Workspace.Base(docs[0]), written: info.ModTime()}, nil
}

func (s *Screen) show(file copyFile) {
	written := file.written.In(s.env.Now().Location()).Format("2 Jan 2006, 15:04")
	about := "It was written on " + written + "."
	for _, entry := range s.env.Workspace.Damaged() {
		if entry.Path == s.path && entry.Copy != nil {
			about = merging.DescribeCopy(entry) + " " + about
		}
	}
	s.compared = s.env.Workspace.Get(file.doc.ID()).Doc
	title := screen.Title("A second copy of " + file.doc.Title())
	widgets.Replace(s.body, title, widgets.NewText(about, widgets.Aside), s.choices(file))
}

func (s *Screen) choices(file copyFile) fyne.CanvasObject {
	keep := func() (library.Step, error) {
		return library.Import([]*sheets.Document{file.doc}, library.KeepBoth, s.env.Workspace.Get)
	}
	keepFace := widgets.Face{Label: "Keep both", Tip: "The copy becomes a sheet of its own."}
	keepBoth := s.env.Stage.NewButton(keepFace, func() { s.choose(keep, "The copy is now a sheet of its own.") })

	m, err := merging.Start(s.env, file.base, file.doc)
	if m.Own.Doc == nil {
		useFace := widgets.Face{Label: "Use this copy", Emphasis: widgets.Primary}
		use := s.env.Stage.NewButton(useFace, func() { s.choose(keep, "The copy is now the sheet.") })
		return widgets.Column(12, screen.Paragraph("The sheet's own file is missing, or cannot be read."), widgets.Flow(8, use))
	}
	if err != nil {
		return widgets.Column(12, screen.Paragraph(sheets.Sentence(err)), widgets.Flow(8, keepBoth))
	}

	mergeFace := widgets.Face{Label: merging.Label}
	dropFace := widgets.Face{Label: "Drop the copy", Tip: "The sheet stays as it is."}
	if m.HasNothingNew() {
		dropFace.Emphasis = widgets.Primary
	} else {
		mergeFace.Emphasis = widgets.Primary
	}
	buttons := widgets.Flow(8,
		s.env.Stage.NewButton(mergeFace, func() { s.choose(m.MergeStep, m.Summary()) }),
		s.env.Stage.NewButton(dropFace, func() { s.choose(m.DropStep, "The copy is dropped.") }),
	)
	if !kind.Of(file.doc).OnePerLibrary {
		buttons.Objects = append(buttons.Objects, keepBoth)
	}
	return widgets.Column(12, screen.Paragraph(m.Advice()), buttons, m.Content())
}

// choose makes a step, opens the sheet that results, and says what was done.
func (s *Screen) choose(makeStep func() (library.Step, error), result string) {
	step, err := makeStep()
	if err == nil {
		err = s.env.Workspace.Commit(step)
	}
	if err != nil {
		s.env.Report(err)
		return
	}
	s.navigator.OpenListed(step.Changes[0].ID())
	s.env.Stage.Toast(result + " Undo takes that back.")
}
