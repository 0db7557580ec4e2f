package sheets_test

import (
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A pound is 0.45359237 kg by definition.
func TestWeightsAreShownAndTypedInKilogramsButKeptInPounds(t *testing.T) {
	sheet := sheetstest.New(t, "recon", "carry=10 gear.1.name=Radio gear.1.weight=10kg")
	sheet.Want("gear.1.weight=22.0462")
	shown := sheet.Doc.In(sheets.Kilograms)
	weight, carry, load := shown.Values().Get("gear.1.weight"), shown.Values().Get("carry"), shown.Values().Get("load")
	got := strings.Join([]string{weight.Heading(), weight.Display(), carry.Display(), load.Working}, "|")
	check.Text(t, got, "Weight (kg)|10|4.54|10 kg, worked out in pounds: Load 22 =")
	check.Text(t, strings.Join(shown.Warnings(), " "), "22 lb (10 kg) is more than the 10 lb (4.5 kg)")
	if !shown.Equal(sheet.Doc) {
		t.Error("showing a sheet in kilograms changed its file")
	}

	edit, err := sheets.Kilograms.Edit(weight, "0,5")
	check.OK(t, err)
	sheet.Doc, err = sheet.Doc.Set(edit)
	check.OK(t, err)
	sheet.Want("gear.1.weight=1.1023")
	if _, err := sheets.Kilograms.Edit(weight, "heavy"); err == nil || !strings.Contains(err.Error(), `must be a number, not "heavy"`) {
		t.Errorf("a word for a weight gave %v", err)
	}
}
