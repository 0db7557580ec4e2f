package sheetstest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"muster/internal/check"
)

// fillScript is for mutool. Its arguments are the PDF, where to save it, and the values as JSON.
const fillScript = `
var doc = new PDFDocument(scriptArgs[0]), values = JSON.parse(scriptArgs[2]), found = {};
function nameOf(field) {
	var parts = [];
	for (; field; field = field.Parent) if (field.T) parts.unshift(field.T.asString());
	return parts.join(".");
}
for (var i = 0; i < doc.countPages(); i++) {
	var page = doc.loadPage(i);
	page.getWidgets().forEach(function (widget, n) {
		var field = doc.findPage(i).Annots[n], name = nameOf(field), value = values[name], kind = widget.getFieldType();
		var isTick = kind == "checkbox" || kind == "radiobutton";
		if (value === undefined || found[name] || isTick && !field.AP.N[value]) return;
		found[name] = true;
		if (isTick) widget.toggle();
		else if (kind == "combobox") widget.setChoiceValue(value);
		else widget.setTextValue(value);
		widget.update();
	});
}
for (var name in values) if (!found[name]) throw new Error("there is no field " + name);
doc.save(scriptArgs[1], "compress,garbage");
`

// FillIn types into a PDF's fields with MuPDF, and returns the path that it is saved at.
// A tick box is toggled by giving the value that ticks it.
func FillIn(t testing.TB, pdf []byte, values map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	script, sent, filled := filepath.Join(dir, "fill.js"), filepath.Join(dir, "sent.pdf"), filepath.Join(dir, "filled.pdf")
	check.OK(t, os.WriteFile(script, []byte(fillScript), 0o644))
	check.OK(t, os.WriteFile(sent, pdf, 0o644))
	typed, err := json.Marshal(values)
	check.OK(t, err)
	out, err := exec.Command("mutool", "run", script, sent, filled, string(typed)).CombinedOutput()
	if err != nil {
		t.Fatalf("mutool: %v\n%s", err, out)
	}
	return filled
}
