package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

const blastLabel = "Blast"

var (
	caughtArg      = rule.Text(sheets.Text(onArg.Key, "Who is caught").Needed())
	blastDamageArg = rule.Text(sheets.Dice("damage", "Damage").Explained("Dice or a number, such as 2d6.").Needed())
)

func blastAction(saves []sheets.BlastSave) rule.Rule[*step] {
	args := []sheets.Spec{caughtArg.Spec, blastDamageArg.Spec}
	for _, save := range saves {
		args = append(args, save.Arg)
	}
	return rule.Rule[*step]{
		Key:   ActionBlast,
		Label: blastLabel,
		Help:  "A shell, a mine or a trap. Damage, such as 2d6, is rolled once, and then each who is caught may save for half.",
		Args:  append(args, hiddenArg.Spec, applyArg.Spec),
		Run:   (*step).blast,
	}
}

// blast rolls the damage, then every save, and only then hurts anyone. Any further arguments are for their damage.
func (t *step) blast(p *sheets.Play) error {
	targets, err := t.findCaught(caughtArg.Of(p))
	if err != nil {
		return err
	}
	save, err := t.saveCalledFor(p)
	if err != nil {
		return err
	}
	rolled, err := p.Roll(blastDamageArg.Of(p), "Blast damage")
	if err != nil {
		return err
	}
	damage := max(0, rolled.Total)
	t.hidden = hiddenArg.Of(p)
	t.setTitle("%s on %s: %d damage", blastLabel, targetList(targets), damage)
	t.say("A blast of %s.", rolled.AtLeast(0))
	marks, err := t.rollSaves(targets, save)
	if err != nil {
		return err
	}
	t.reportBlast(damage, targets, marks)
	hits := blastHits(damage, t.Rules().Fight.BlastDetails.With(t.forwarded), marks)
	t.startTally()
	hold := !applyArg.Of(p)
	blast := volley{attacker: attacker{name: blastLabel}, targets: targets, hits: hits, marks: marks}
	t.record(&blasted{volley: blast, damage: damage})
	if err := t.landHits(blast, hold); err != nil {
		return err
	}
	t.crossOffBlast()
	t.addBlastCues(targets)
	if hold {
		return nil
	}
	for _, hit := range hits {
		title := sheets.Phrasef("%s: %d damage", blastLabel, amountOf(hit.Call))
		t.record(retitled{member: targets[hit.Target], title: title, tone: sheets.Bad})
	}
	return nil
}

// findCaught returns the targets of a blast, whose sheets can take its further arguments.
func (t *step) findCaught(who string) ([]*Member, error) {
	targets, err := t.find(who)
	if err != nil {
		return nil, err
	}
	if err := needSheets(targets); err != nil {
		return nil, err
	}
	damage, err := targets[0].Sheet.Action(actionDamage)
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(t.forwarded)) {
		arg, err := damage.Arg(key)
		if err != nil || arg.Key == sheets.AmountArg.Key {
			return nil, fmt.Errorf("a blast in %s has no argument %q", t.Rules().Name, key)
		}
		if _, err := arg.Parse(t.forwarded[key]); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

// saveCalledFor returns each target's roll to halve a blast. It has no Action if there is none.
func (t *step) saveCalledFor(p *sheets.Play) (call sheets.Call, err error) {
	for _, save := range t.Rules().Fight.Saves {
		value, given := p.Read(save.Arg.Key)
		if !given {
			continue
		}
		if call.Action != "" {
			return call, errors.New("a blast allows only one save")
		}
		call = save.Call(value.String())
	}
	return call, nil
}

// rollSaves returns a mark for each target. One who cannot roll fails.
func (t *step) rollSaves(targets []*Member, save sheets.Call) ([]sheets.Mark, error) {
	marks := make([]sheets.Mark, len(targets))
	for i, target := range targets {
		marks[i] = sheets.Mark{Target: i, Verdict: "hit"}
		if save.Action == "" {
			continue
		}
		account, err := t.perform(target, save)
		if isRefusal(err) {
			marks[i].Verdict = "cannot save"
			t.say("No save for %s: %s.", target.Name(), err)
			continue
		}
		if err != nil {
			return nil, err
		}
		t.record(&acted{actor: target, account: account})
		marks[i].Roll, marks[i].Verdict = account.Result.Get("total").Maybe(), "failed"
		if account.Result.Get("passed").Flag {
			marks[i].Verdict, marks[i].Spared = "saved", true
		}
	}
	return marks, nil
}

// blastHits gives those who are spared half, rounded down.
func blastHits(damage int, details sheets.Given, marks []sheets.Mark) []sheets.Hit {
	call := sheets.Call{Action: actionDamage, Args: details}
	whole, half := withAmount(call, damage), withAmount(call, damage/2)
	hits := make([]sheets.Hit, 0, len(marks))
	for _, mark := range marks {
		hit := sheets.Hit{Target: mark.Target, Call: whole}
		if mark.Spared {
			hit.Call = half
		}
		if amountOf(hit.Call) > 0 {
			hits = append(hits, hit)
		}
	}
	return hits
}

func (t *step) reportBlast(damage int, targets []*Member, marks []sheets.Mark) {
	var failed []string
	for _, mark := range marks {
		if !mark.Spared {
			failed = append(failed, targets[mark.Target].Name())
		}
	}
	t.report("damage", sheets.WholeValue(damage))
	t.report("failed", wordsValue(failed))
}
