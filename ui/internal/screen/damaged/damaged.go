// Package damaged is the screen for a file in the library that cannot be read.
package damaged

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// Screen says what is wrong with a file, and can put back its last good version.
type Screen struct {
	screen.Static
	env       *app.Env
	navigator screen.Navigator
	path      string
	remedy    *fyne.Container // filled once the history has been read
}

// New returns the screen for the file at path.
func New(env *app.Env, navigator screen.Navigator, path string) *Screen {
	s := &Screen{env: env, navigator: navigator, path: path, remedy: widgets.Column(10)}
	s.Body = screen.Page(env.Stage,
		screen.Title(filepath.Base(path)),
		widgets.NewText(s.problem(), widgets.Style{Color: theme.Bad, Fit: widgets.Wrap}),
		screen.Paragraph("Muster leaves the file as it is. Once it is mended, it appears in the library."),
		s.remedy,
	)
	app.InBackground(env, func() ([]library.Version, error) { return env.Library.Versions(path) }, s.showRemedy)
	return s
}

func (s *Screen) problem() string {
	for _, entry := range s.env.Workspace.Damaged() {
		if entry.Path == s.path {
			return sheets.Sentence(entry.Err)
		}
	}
	return "It can be read now."
}

func (s *Screen) showRemedy(versions []library.Version) {
	if len(versions) == 0 {
		widgets.Replace(s.remedy, screen.Paragraph("There is no earlier version of it to go back to."))
		return
	}
	last := versions[0]
	about := fmt.Sprintf("Its last good version is %s, saved on %s.", last.Doc.Title(), s.env.Timestamp(last.Time))
	face := widgets.Face{Label: "Restore the last good version", Emphasis: widgets.Primary}
	restore := s.env.Stage.NewButton(face, func() { s.restore(last) })
	widgets.Replace(s.remedy, screen.Paragraph(about), widgets.Flow(8, restore))
}

func (s *Screen) restore(version library.Version) {
	app.InBackground(s.env, func() (string, error) {
		keptAs, err := s.env.Library.Recover(s.path, version)
		if err != nil {
			return "", err
		}
		return keptAs, s.env.Workspace.Flush()
	}, func(keptAs string) {
		s.navigator.Open(version.Doc.ID())
		s.env.Stage.Toast("It is restored. The damaged file is kept as " + filepath.Base(keptAs) + ".")
	})
}
