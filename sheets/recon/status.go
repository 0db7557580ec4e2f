package recon

import "muster/rules/recon"

// EnterStatus changes his wounds so that the rules give a status, if his Strength allows it.
func (s *soldier) EnterStatus(key string) bool {
	if !s.st.Known {
		return false
	}
	status, trial := recon.Status(key), s.body()
	trial.Wounds, trial.Ruled = new(s.wounds), ""
	trial.Dead = status == recon.Dead
	trial.Bleeding = status == recon.Shock
	trial.Stabilized = false
	if status == recon.Stable {
		trial.Stabilize()
	}
	trial.Settle()
	// At 0 Strength, to be stable is to have the death clock stopped. He does not wake for that.
	clockStopped := status == recon.Stable && trial.Status() == recon.Unconscious
	if trial.Status() != status && !clockStopped {
		return false
	}
	s.wounds = *trial.Wounds
	return true
}
