package window

import "testing"

func TestAConditionIsAddedOnTheSheetAndEndedFromItsChip(t *testing.T) {
	p := starts(t, "blank weird").finds("add a condition").enters("name", "Marked").sees("Marked")
	p.click("Marked").sees("Marked ends")
}
