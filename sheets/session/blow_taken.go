package session

import (
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
)

// harmTaken is harmOf for hits that have landed on a member: "9, On fire" or "4 (reduced from 7)".
func harmTaken(m *Member, hits []*acted) string {
	return sheets.Listed(damageTaken(hits), besidesDamage(m.Sheet, callsMade(hits)))
}

func callsMade(hits []*acted) []sheets.Call {
	calls := make([]sheets.Call, len(hits))
	for i, hit := range hits {
		calls[i] = hit.call
	}
	return calls
}

// damageTaken is "" if none of the hits does damage.
func damageTaken(hits []*acted) string {
	calls := callsMade(hits)
	if !slices.ContainsFunc(calls, isDamage) {
		return ""
	}
	dealt, taken := totalDamage(calls), 0
	passed, bearer := passedOn(hits)
	for _, hit := range hits {
		if isDamage(hit.call) {
			taken += hit.taken()
		}
	}
	if passed > 0 {
		return fmt.Sprintf("%d (and %d to %s)", taken, passed, bearer)
	}
	if taken == dealt {
		return strconv.Itoa(dealt)
	}
	return fmt.Sprintf("%d (reduced from %d)", taken, dealt)
}

// passedOn is the damage that fell on someone else, whom the target's sheet reports: "a rider".
func passedOn(hits []*acted) (damage int, bearer string) {
	for _, hit := range hits {
		if who := hit.account.Result.Get("borne_by").Text; who != "" {
			damage, bearer = damage+amountOf(hit.call), who
		}
	}
	return damage, bearer
}

// taken is how much of a hit's damage got through. A sheet reports that only if it has something that can stop damage.
func (e *acted) taken() int {
	dealt, result := amountOf(e.call), e.account.Result
	i := slices.IndexFunc(result, func(fact sheets.Fact) bool { return fact.Key == "taken" })
	if i < 0 {
		return dealt
	}
	reported := result[i].Value.Int()
	if health(e.before)-health(e.after) > reported { // the report is of something else that the hit set off
		return dealt
	}
	return min(reported, dealt)
}
