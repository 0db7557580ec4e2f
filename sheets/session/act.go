package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// ownAnswer marks an argument as one member's own: "pick_main@ID".
const ownAnswer = "@"

// Act is the call that has members perform a sheet's action. Any damage to the
// target, which may be nil, waits to be applied.
func Act(call sheets.Call, target *Member, who ...*Member) sheets.Call {
	args := call.Args.With(sheets.Given{"who": Who(who...), "action": call.Action, "apply": "false"})
	if target != nil {
		args["on"] = target.ID
	}
	return sheets.Call{Action: ActionAct, Args: args}
}

func (t *table) act(p *sheets.Play) error { return t.actAll(p, p.Text("action"), p.Text("on")) }

// deal is an action between two members that the session offers under its own name.
func (t *table) deal(p *sheets.Play) error { return t.actAll(p, t.request.Action, p.Text("other")) }

func (t *table) actAll(p *sheets.Play, action, on string) error {
	actors, err := t.find(p.Text("who"))
	if err != nil {
		return err
	}
	target, err := t.target(on)
	if err != nil {
		return err
	}
	t.hidden = p.Flag("hidden")
	var report groupReport
	for _, m := range actors {
		outcome, err := t.actOne(m, target, action, len(actors) > 1)
		switch {
		case err == nil:
			report.add(slices.Index(t.members, m), outcome)
			err = t.land(m, target, outcome.Blows, p.Flag("apply"))
		case isRefusal(err) && len(actors) > 1:
			report.refused, report.reasons = append(report.refused, m.Name()), append(report.reasons, err)
			t.say("%s does not: %s", m.Name(), sheets.Sentence(err))
			continue
		}
		if err != nil {
			return err
		}
	}
	if len(report.outcomes) == 0 {
		return report.allRefused()
	}
	report.conclude(p, t.headline(actors, target, action, report))
	return nil
}

func (t *table) target(who string) (*Member, error) {
	if who == "" {
		return nil, nil
	}
	target, err := t.one(who)
	if err == nil && target.Sheet == nil {
		err = target.missing()
	}
	return target, err
}

func (t *table) actOne(m, target *Member, action string, inGroup bool) (sheets.Outcome, error) {
	if m == target {
		return sheets.Outcome{}, refusal{fmt.Errorf("%s cannot be their own target", m.Name())}
	}
	spent := t.spent
	if err := t.spendAction(m, action); err != nil {
		return sheets.Outcome{}, err
	}
	rolledBefore := len(t.request.Dice.Rolled())
	outcome, err := t.perform(m, target, t.callFor(m, action))
	if question, asks := errors.AsType[*sheets.Question](err); asks {
		// What comes of a member's own dice is that member's to answer.
		return outcome, t.pose(question, m, target, inGroup && len(t.request.Dice.Rolled()) > rolledBefore)
	}
	if err != nil {
		t.spent = spent
		return outcome, err
	}
	t.tell(m, target, outcome)
	t.followSheets()
	if t.HasTurn(m) {
		t.begun, t.acted, t.stirred = true, true, t.rules.Fight.Repeats
	}
	return outcome, nil
}

// callFor gives a member the arguments that are for all, and their own.
func (t *table) callFor(m *Member, action string) sheets.Call {
	call := sheets.Call{Action: action, Args: sheets.Given{}}
	declared := t.declared
	if acting := t.Acting(); t.Declaring() && t.acted && acting != nil && acting != m {
		declared = acting.initiative
	}
	if floor := t.rules.Fight.Floor; declared.Known && m.Sheet != nil && m.Sheet.Takes(action, floor) {
		call.Args[floor] = strconv.Itoa(declared.N)
	}
	for _, key := range slices.Sorted(maps.Keys(t.request.Args)) { // so that one's own comes last
		if name, owner, own := strings.Cut(key, ownAnswer); !own || owner == m.ID {
			call.Args[name] = t.request.Args[key]
		}
	}
	return call
}

// pose makes a sheet's question one that can be answered without the sheet.
func (t *table) pose(question *sheets.Question, m, target *Member, own bool) error {
	posed := &sheets.Question{Prompt: question.Prompt, Ask: slices.Clone(question.Ask)}
	if own {
		posed.Prompt = m.Name() + ": " + posed.Prompt
	}
	for i, arg := range posed.Ask {
		if arg.Kind == sheets.KindRow || arg.Kind == sheets.KindNumberKey {
			posed.Ask[i] = m.Facing(target).AsChoice(arg)
		}
		if own && t.request.Interactive {
			posed.Ask[i].Key += ownAnswer + m.ID
		}
	}
	return posed
}

// Facing is the member's sheet as it stands toward a target, which may be nil.
func (m *Member) Facing(target *Member) *sheets.Document {
	if target == nil || target == m {
		return m.Sheet
	}
	return m.Sheet.Facing(target.Sheet)
}

func (t *table) headline(actors []*Member, target *Member, key string, report groupReport) string {
	if len(actors) > 1 {
		first := slices.IndexFunc(actors, func(m *Member) bool { return m.Sheet != nil })
		sheet := actors[first].Facing(target)
		action, _ := sheet.Action(key) // someone has just performed it
		return action.Label + action.Chosen(t.request.Args) + ", for " + strconv.Itoa(len(report.outcomes))
	}
	who, title := actors[0].Name(), report.outcomes[0].Title
	switch {
	case target == nil:
	case strings.HasPrefix(title, who) || strings.HasPrefix(title, target.Name()):
		return title
	default:
		who += " on " + target.Name()
	}
	return who + ": " + title
}

// A groupReport gathers how each of several members fared.
type groupReport struct {
	indexes  []int // among the members
	outcomes []sheets.Outcome
	refused  []string
	reasons  []error
}

func (r *groupReport) add(index int, outcome sheets.Outcome) {
	r.indexes, r.outcomes = append(r.indexes, index), append(r.outcomes, outcome)
}

func (r *groupReport) allRefused() error {
	reasons := make([]string, len(r.reasons))
	for i, reason := range r.reasons {
		reasons[i] = reason.Error()
	}
	if reasons = slices.Compact(reasons); len(reasons) == 1 {
		return r.reasons[0]
	}
	return errors.New("nobody can: " + strings.Join(reasons, "; "))
}

// conclude reports one member's result as it is, and several under their numbers.
func (r *groupReport) conclude(p *sheets.Play, title string) {
	alone, tone := len(r.outcomes)+len(r.refused) == 1, sheets.Neutral
	for i, outcome := range r.outcomes {
		for _, fact := range outcome.Result {
			if !alone {
				fact.Key = sheets.CellKey(membersKey, r.indexes[i], fact.Key)
			}
			p.Report(fact.Key, fact.Value)
		}
		if alone {
			tone = outcome.Tone
		}
	}
	p.Report("refused", wordsValue(r.refused))
	p.Headline(tone, "%s", title)
}
