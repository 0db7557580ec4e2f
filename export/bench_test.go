package export

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/resources"
	"muster/sheets"
)

func barePage(b *testing.B, lettering string) {
	display, err := resources.DisplayFont(lettering)
	check.OK(b, err)
	out := gofpdf.New("P", "mm", "A4", "")
	out.AddPage()
	for i, font := range [][]byte{display, bytes.Clone(resources.BoldFont), bytes.Clone(resources.RegularFont)} {
		family := strings.Repeat("f", i+1)
		out.AddUTF8FontFromBytes(family, "", font)
		out.SetFont(family, "", 9)
		out.MultiCell(0, 4.5, strings.Repeat("The quick brown fox jumps over 12 lazy dogs. ", []int{2, 2, 130}[i]), "", "L", false)
	}
	check.OK(b, out.Output(io.Discard))
}

func BenchmarkOnePagePDF(b *testing.B) { benchmarkPDF(b, Options{}) }

func BenchmarkFillablePDF(b *testing.B) { benchmarkPDF(b, Options{Fillable: true}) }

// Each sheet has a portrait.
func benchmarkPDF(b *testing.B, options Options) {
	for _, game := range sheetstest.Games(b) {
		if game.Wargame {
			continue
		}
		b.Run(game.Key, func(b *testing.B) {
			doc := bench.Characters(b, sheets.Games{game}, 1)[0]
			bench.Compare(b, func() {
				fresh := doc.WithPortrait(doc.Portrait()) // a copy has nothing worked out yet
				_, err := Sheets("a.pdf", []*sheets.Document{fresh}, options)
				check.OK(b, err)
			}, func() { barePage(b, game.Lettering) })
		})
	}
}
