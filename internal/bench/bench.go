// Package bench has what the benchmarks share: their fixtures, and a way to
// measure one thing against another in the same run.
package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

// Median is the middle one of the samples.
func Median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// Time is how many milliseconds work takes.
func Time(work func()) float64 {
	start := time.Now()
	work()
	return float64(time.Since(start)) / float64(time.Millisecond)
}

// Report gives the medians of two sets of samples, and their ratio.
func Report(b *testing.B, unit string, subject, against []float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(Median(subject), unit)
	b.ReportMetric(Median(against), unit+"-against")
	b.ReportMetric(Median(subject)/Median(against), "x-"+unit)
}

// Compare times two things by turns, so that both meet the same machine.
func Compare(b *testing.B, subject, against func()) {
	var subjects, others []float64
	for b.Loop() {
		subjects, others = append(subjects, Time(subject)), append(others, Time(against))
	}
	Report(b, "ms", subjects, others)
}

// photo is as large as an imported photograph: about 50 KB.
func photo(b testing.TB) []byte {
	picture, grain := image.NewRGBA(image.Rect(0, 0, 384, 512)), rand.New(rand.NewPCG(1, 2))
	for y := range 512 {
		for x := range 384 {
			shade := uint8(120 + 60*math.Sin(float64(x)/23)*math.Cos(float64(y)/31) + 30*grain.Float64())
			picture.Set(x, y, color.RGBA{R: shade, G: shade - 20, B: shade / 2, A: 255})
		}
	}
	var out bytes.Buffer
	check.OK(b, jpeg.Encode(&out, picture, &jpeg.Options{Quality: 85}))
	return out.Bytes()
}

// Characters makes random characters, two of each game in turn. The first of each two has a portrait.
func Characters(b testing.TB, games sheets.Games, count int) []*sheets.Document {
	games = slices.DeleteFunc(slices.Clone(games), func(game *sheets.Game) bool { return game.Wargame })
	docs, picture := make([]*sheets.Document, count), photo(b)
	for i := range docs {
		doc, err := games[i/2%len(games)].Random(dice.NewRoller(dice.Seeded(uint64(i))), nil)
		check.OK(b, err)
		docs[i] = doc
		if i%2 == 0 {
			docs[i] = doc.WithPortrait(append(slices.Clip(picture), byte(i), byte(i>>8))) // so that no two are the same bytes
		}
	}
	return docs
}

// WithRows is a character with skills added until it has so many rows in all.
func WithRows(b testing.TB, doc *sheets.Document, rows int) *sheets.Document {
	skills, err := doc.List("skills")
	check.OK(b, err)
	for _, list := range doc.Lists() {
		rows -= list.Len()
	}
	var edits []sheets.Edit
	for i := skills.Len(); i < skills.Len()+rows; i++ {
		for _, column := range skills.Columns() {
			if !column.Derived {
				text := doc.Values().Get("skills.1." + column.Key).Value.String()
				edits = append(edits, sheets.Edit{Key: sheets.CellKey("skills", i, column.Key), Text: text})
			}
		}
	}
	doc, err = doc.Set(edits...)
	check.OK(b, err)
	return doc
}

// WithModifiers is a character with items added, each with one modifier: to the attacks, or to one of the sheet's numbers or skills.
func WithModifiers(b testing.TB, doc *sheets.Document, count int) *sheets.Document {
	// One to every skill would count as many as there are rows.
	targets := slices.DeleteFunc(doc.ModifierTargets(), func(target sheets.Option) bool { return target.Key == "skill" })
	first := sheets.Table{List: sheets.KeyGear}.Source(doc).Len()
	var edits []sheets.Edit
	for i := range count {
		modifier := sheets.Modifier{Target: targets[i*len(targets)/count].Key, Amount: 1}
		edits = append(edits,
			sheets.Edit{Key: sheets.CellKey(sheets.KeyGear, first+i, sheets.KeyName), Text: fmt.Sprint("Charm ", i+1)},
			sheets.Edit{Key: sheets.CellKey(sheets.KeyGear, first+i, sheets.KeyModifiers), Text: modifier.String()},
		)
	}
	doc, err := doc.Set(edits...)
	check.OK(b, err)
	return doc
}

// Fight returns a session in its first round, followed by its party's sheets. Up to eight of the combatants are the party.
func Fight(b testing.TB, game *sheets.Game, combatants int) []*sheets.Document {
	party := Characters(b, sheets.Games{game}, min(8, combatants))
	get := func(id string) *sheets.Document {
		return party[slices.IndexFunc(party, func(doc *sheets.Document) bool { return doc.ID() == id })]
	}
	shelf := session.Shelf{Get: get, Find: func(id string) (*sheets.Document, error) { return get(id), nil }}
	doc, err := session.New(session.Kind(sheets.Games{game}), sheets.Edit{Key: session.KeyRules, Text: game.Key})
	check.OK(b, err)
	var lines []string
	for _, member := range party {
		lines = append(lines, "add file="+member.ID())
	}
	if foes := combatants - len(party); foes > 0 {
		lines = append(lines, fmt.Sprintf("add side=foes random=true count=%d", foes))
	}
	for _, line := range append(lines, "round") {
		table, err := session.Open(doc, shelf)
		check.OK(b, err)
		event, err := table.Do(sheets.Request{Call: sheetstest.Call(line), Dice: dice.NewRoller(dice.Seeded(1))})
		check.OK(b, err)
		doc = event.Changes[0].After
	}
	return append([]*sheets.Document{doc}, party...)
}

// Library writes sheets into a new folder. The first has a log of so many lines.
func Library(b testing.TB, docs []*sheets.Document, logLines int) (dir string) {
	dir = b.TempDir()
	for _, doc := range docs {
		data, err := doc.Encode()
		check.OK(b, err)
		check.OK(b, os.WriteFile(filepath.Join(dir, doc.ID()+sheets.Extension), data, 0o644))
	}
	line := []byte(`{"time":"1967-05-01T12:00:00Z","title":"Rifle: hit for 9",` +
		`"text":"Foe 3 hits: 31 against 45. Damage 3d10: [2, 3, 4] = 9.","dice":[31,2,3,4]}` + "\n")
	check.OK(b, os.WriteFile(filepath.Join(dir, docs[0].ID()+sheets.Extension+".log"), bytes.Repeat(line, logLines), 0o644))
	return dir
}

// UsedLibrary is Library with a log and a history for every sheet, as they have once Muster has saved them.
func UsedLibrary(b testing.TB, docs []*sheets.Document) (dir string) {
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	lib, err := library.Open(b.TempDir(), sheetstest.Games(b), time.Now)
	check.OK(b, err)
	_, err = lib.Import(docs, library.Refuse)
	check.OK(b, err)
	time.Sleep(3 * time.Second) // the index reads again any file that is newer than this
	return lib.Dir()
}

// CompareWithMemory is Compare with the megabytes that each allocates.
func CompareWithMemory(b *testing.B, subject, against func()) {
	var times, memory [2][]float64
	for b.Loop() {
		for i, work := range []func(){subject, against} {
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			times[i] = append(times[i], Time(work))
			runtime.ReadMemStats(&after)
			memory[i] = append(memory[i], float64(after.TotalAlloc-before.TotalAlloc)/1e6)
		}
	}
	Report(b, "ms", times[0], times[1])
	Report(b, "MB", memory[0], memory[1])
}
