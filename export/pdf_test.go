package export_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A printed is a PDF as poppler reads it.
type printed struct {
	Pages []struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
		Words  []word  `xml:"word"`
	} `xml:"body>doc>page"`
	path string
}

type word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

// overlaps ignores the top and bottom of each box, which hold no ink.
func (w word) overlaps(other word) bool {
	slack := 0.2 * ((w.Bottom - w.Top) + (other.Bottom - other.Top))
	return min(w.Right, other.Right)-max(w.Left, other.Left) > 0.3 && min(w.Bottom, other.Bottom)-max(w.Top, other.Top) > slack
}

// readBack also checks that no word leaves the page or lies on another.
func readBack(t *testing.T, file export.File) printed {
	t.Helper()
	pdf := printed{path: filepath.Join(t.TempDir(), "sheet.pdf")}
	check.OK(t, os.WriteFile(pdf.path, file.Data, 0o644))
	out, err := exec.Command("pdftotext", "-bbox", pdf.path, "-").Output()
	check.OK(t, err)
	check.OK(t, xml.Unmarshal(out, &pdf))
	const edge = 25 // points
	for n, page := range pdf.Pages {
		for i, w := range page.Words {
			if w.Left < edge || w.Top < edge || w.Right > page.Width-edge || w.Bottom > page.Height-edge {
				t.Errorf("%q leaves page %d", w.Text, n+1)
			}
			for _, other := range page.Words[:i] {
				if w.overlaps(other) {
					t.Errorf("%q lies on %q on page %d", w.Text, other.Text, n+1)
				}
			}
		}
	}
	return pdf
}

func (p printed) text() string {
	var words []string
	for _, page := range p.Pages {
		for _, w := range page.Words {
			words = append(words, w.Text)
		}
	}
	return strings.Join(words, " ")
}

func render(t *testing.T, name string, options export.Options, docs ...*sheets.Document) export.File {
	t.Helper()
	options.Date = time.Date(1967, 5, 1, 0, 0, 0, 0, time.UTC)
	file, err := export.Sheets(name, docs, options)
	check.OK(t, err)
	return file
}

func samples(t *testing.T) []*sheets.Document {
	t.Helper()
	var all []*sheets.Document
	for _, game := range sheetstest.Games(t) {
		docs, err := game.Samples()
		check.OK(t, err)
		all = append(all, docs...)
	}
	return all
}

func TestAUsualSheetFitsOnePageOfEitherSize(t *testing.T) {
	for paper, width := range map[export.Paper]int{export.A4: 595, export.Letter: 612} {
		for _, doc := range samples(t) {
			file := render(t, "a.pdf", export.Options{Paper: paper}, doc)
			pdf := readBack(t, file)
			if len(pdf.Pages) != 1 || int(pdf.Pages[0].Width) != width || len(file.Warnings) > 0 {
				t.Errorf("%s on %s: %d pages %v wide, with warnings %q", doc.Title(), paper, len(pdf.Pages), pdf.Pages[0].Width, file.Warnings)
			}
			check.Text(t, pdf.text(), doc.Name())
		}
	}
}

func TestASheetHasHisNumbersAndHisMoraleColumn(t *testing.T) {
	doc := sheetstest.New(t, "recon", "st=81 mo=49 alignment=pacifist phobia=Clowns months=14").Do("morale event=torture").Doc
	check.Text(t, readBack(t, render(t, "a.pdf", export.Options{}, doc)).text(), "81", "PT 32", "65", "PACIFIST", "–50", "Clowns", "Months of combat", "Morale -1 = base 49")
}

func TestLongContentFlowsOntoFurtherPages(t *testing.T) {
	pairs := fmt.Sprintf(`name="%s" unit=%s st=5000 mo=900 notes="%s END" gear.1.name="%s" `,
		strings.Repeat("Name ", 60), strings.Repeat("W", 120), strings.Repeat("Łódź Ελλάδα Москва ", 520), strings.Repeat("item ", 60))
	for i := range 160 {
		pairs += fmt.Sprintf("skills.%d.name=Skill%03d ", i+1, i+1)
	}
	doc := sheetstest.New(t, "recon", pairs).Doc
	for _, cards := range []bool{true, false} {
		text := readBack(t, render(t, "a.pdf", export.Options{Cards: cards}, doc)).text()
		if got := strings.Count(text, "Skill0") + strings.Count(text, "Skill1"); got != 160 {
			t.Errorf("%d skills were printed, want 160", got)
		}
		if !cards {
			check.Text(t, text, "SKILLS, CONTINUED", "END", "Page 3 of")
			if strings.Count(text, "Москва") != 520 || strings.Count(text, "item") != 60 {
				t.Error("some of the notes or the item are missing")
			}
		}
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	file := render(t, "a.pdf", export.Options{}, sheetstest.New(t, "recon", "name=\"Nguye\u0302\u0303n 🎲 漢\"").Doc)
	check.Text(t, strings.Join(file.Warnings, " "), "U+1F3B2", "U+6F22")
	check.Text(t, readBack(t, file).text(), "Nguyễn \ufffd \ufffd")
}

func TestAPDFCarriesItsSheetsButNotTheGMsNotes(t *testing.T) {
	public := samples(t)[:2]
	secret, err := public[0].Set(sheetstest.Edits("gm_notes=Traitor")...)
	check.OK(t, err)
	for _, c := range []struct {
		options export.Options
		want    *sheets.Document
	}{{export.Options{}, public[0]}, {export.Options{Cards: true}, public[0]}, {export.Options{GMNotes: true}, secret}} {
		pdf := readBack(t, render(t, "a.pdf", c.options, secret, public[1]))
		docs, err := export.ReadSheets(sheetstest.Games(t), pdf.path)
		if err != nil || len(docs) != 2 || !docs[0].Equal(c.want) || !docs[1].Equal(public[1]) || strings.Contains(pdf.text(), "Traitor") != c.options.GMNotes {
			t.Errorf("with %+v, the wrong sheets came back (%v)", c.options, err)
		}
	}
}

func TestBlankSheetsAndScreens(t *testing.T) {
	words := map[string][2]string{
		"recon": {"Pain Threshold", "98–00"}, "weirdwars": {"FORTITUDE", "Victoria Cross"}, "be67": {"L leg", "5–7"}, "mwwg": {"POINTS LEFT", "Nuka-Bazooka"},
	}
	for _, game := range sheetstest.Games(t) {
		for _, paper := range []export.Paper{export.A4, export.Letter} {
			blank, err := export.Blank(game, export.Options{Paper: paper})
			check.OK(t, err)
			text := readBack(t, blank).text()
			if check.Text(t, text, words[game.Key][0], "Page 1 of 1"); strings.Contains(text, "suggestion") {
				t.Errorf("the blank %s sheet explains a mark that it does not have", game.Key)
			}
			screen, err := export.Screen(game, export.Options{Paper: paper})
			check.OK(t, err)
			pdf := readBack(t, screen)
			check.Text(t, pdf.text(), words[game.Key][1], "Page 1 of 1")
			_, err = export.ReadSheets(sheetstest.Games(t), pdf.path)
			check.Error(t, err, "no sheets attached")
		}
	}
}

func TestCardsOfEveryGameShareAPage(t *testing.T) {
	docs := samples(t)
	pdf := readBack(t, render(t, "a.pdf", export.Options{Cards: true}, docs...))
	if check.Text(t, pdf.text(), "Bennies 3", "Torso 17/17", "Six-Shooter", "bonus 0, gun, mag"); len(pdf.Pages) > len(docs)/4 {
		t.Errorf("%d cards take %d pages", len(docs), len(pdf.Pages))
	}
}

func TestTheSameSheetMakesTheSamePDF(t *testing.T) {
	doc := samples(t)[0]
	if !bytes.Equal(render(t, "a.pdf", export.Options{}, doc).Data, render(t, "a.pdf", export.Options{}, doc).Data) {
		t.Error("two exports differ")
	}
}

func TestPaperFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]export.Paper{"en_US.UTF-8": export.Letter, "fr_CA": export.Letter, "en_GB.UTF-8": export.A4, "C": export.A4} {
		if got, _ := export.ParsePaper("", func(string) string { return locale }); got != want {
			t.Errorf("%s uses %s, want %s", locale, got, want)
		}
	}
}
