package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

// A source is one of the program's own files, tests apart.
type source struct {
	path, text string
	imports    []string
}

func (s source) in(folder string) bool { return strings.HasPrefix(s.path, folder+"/") }

func sources(t *testing.T) []source {
	var all []source
	check.OK(t, fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "internal/") {
			return err
		}
		text, err := os.ReadFile(name)
		check.OK(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		check.OK(t, err)
		s := source{path: name, text: string(text)}
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			check.OK(t, err)
			s.imports = append(s.imports, imported)
		}
		all = append(all, s)
		return nil
	}))
	if len(all) == 0 {
		t.Fatal("no sources were found")
	}
	return all
}

func layerOf(name string) int {
	top, _, _ := strings.Cut(name, "/")
	return slices.Index([]string{"main.go", "ui", "export", "sheets", "rules", "resources", "docs", "internal"}, top)
}

// forbidden says which rule an import breaks, if any.
func forbidden(s source, imported string, gameKeys []string) string {
	own, isOwn := strings.CutPrefix(imported, "muster/")
	inGame := slices.Contains(gameKeys, path.Base(path.Dir(s.path)))
	switch {
	case isOwn && (layerOf(s.path) < 0 || layerOf(own) < layerOf(s.path)):
		return "imports point from ui to export, sheets, rules and resources"
	case strings.HasPrefix(imported, "fyne.io/") && !s.in("ui") && s.path != "main.go":
		return "only ui and main.go import Fyne"
	case strings.HasPrefix(imported, "fyne.io/") && s.in("ui/cli"):
		return "the commands need no toolkit"
	case strings.Contains(imported, "gofpdf") && s.path != "export/pdf.go":
		return "gofpdf stays behind one type in export"
	case inGame && (own == "sheets/library" || own == "sheets/session"):
		return "a game knows nothing of the library or of sessions"
	case s.in("rules") && slices.Contains([]string{"os", "time", "io/fs"}, imported):
		return "rules use no files or clock"
	case strings.HasPrefix(imported, "net/http") || imported == "net":
		return "Muster never uses the network"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	var gameKeys []string
	for _, game := range sheetstest.Games(t) {
		gameKeys = append(gameKeys, game.Key)
	}
	for _, s := range sources(t) {
		for _, imported := range s.imports {
			if rule := forbidden(s, imported, gameKeys); rule != "" {
				t.Errorf("%s imports %s, but %s", s.path, imported, rule)
			}
		}
	}
}

func TestUIAndExportNeverNameAGame(t *testing.T) {
	all := sources(t)
	for _, game := range sheetstest.Games(t) {
		name := regexp.MustCompile(`(?i)\b(` + regexp.QuoteMeta(game.Key) + `|` + regexp.QuoteMeta(game.Name) + `)\b`)
		for _, s := range all {
			if (s.in("ui") || s.in("export")) && name.MatchString(s.text) {
				t.Errorf("%s names %s", s.path, game.Name)
			}
		}
	}
}

func TestThePackagesHaveTheProgramsVersion(t *testing.T) {
	metadata, err := os.ReadFile("FyneApp.toml")
	check.OK(t, err)
	check.Text(t, string(metadata), `Version = "`+version+`"`)
}
