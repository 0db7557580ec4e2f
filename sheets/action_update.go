package sheets

import (
	"fmt"
	"strings"
)

// ActionUpdateRules brings a sheet up to its game's latest rules.
const ActionUpdateRules = "update_rules"

var previewArg = Flag("preview", "Only say what would change").Or("false")

// An updater is a Character that has something to fill in for the latest rules. A new sheet starts as a blank one that is updated.
type updater interface {
	// UpdateRules is called before the sheet's RulesLevel goes up. It returns a sentence for each thing that it does.
	UpdateRules() []string
}

// IsOutdated reports whether the sheet follows earlier rules than its game's latest.
func (d *Document) IsOutdated() bool { return d.base().rulesLevel < d.game.RulesLevel }

func (d *Document) takeLatestRules() (done []string) {
	if character, updates := d.character.(updater); updates && d.IsOutdated() {
		done = character.UpdateRules()
	}
	d.base().rulesLevel = max(d.base().rulesLevel, d.game.RulesLevel)
	d.rowModifiers.Store(nil)
	return done
}

func (d *Document) updateRules(p *Play) error {
	if !d.IsOutdated() {
		p.Say("%s is already up to date.", d.Title())
		p.Report("changes", WholeValue(0))
		return nil
	}
	trial := d.openDraft()
	lines := trial.takeLatestRules()
	changes := d.changedNumbers(trial)
	lines = append(lines, changes...)
	if len(changes) == 0 {
		lines = append(lines, "All its present numbers stay as they are.")
	}
	p.Say("%s", strings.Join(lines, " "))
	p.Report("changes", WholeValue(len(changes)))
	if p.value(previewArg).Flag {
		p.Headline(Neutral, "What an update would change")
		return nil
	}
	if err := p.Confirm(strings.Join(lines, "\n")); err != nil {
		return err
	}
	d.takeLatestRules()
	return nil
}

// changedNumbers has a sentence for each number that differs in a later draft. A row is matched by its id.
func (d *Document) changedNumbers(later *Document) (changes []string) {
	now := later.gatherValues()
	for _, was := range d.gatherValues().All() {
		key := was.Key
		if list, index, column, isRow := d.splitKey(key); isRow {
			key = later.cellKeyOf(list.Key+"."+column, list.rows.at(index).record().ID)
		}
		cell, found := now.Lookup(key)
		if found && was.Kind.IsNumber() && !was.Value.Blank && !cell.Value.equal(was.Value) {
			to := NameOr(cell.Display(), "blank")
			changes = append(changes, fmt.Sprintf("%s goes from %s to %s.", d.FullLabel(was), was.Display(), to))
		}
	}
	return changes
}
