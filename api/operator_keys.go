package api

import (
	"crypto/subtle"
	"strings"

	"affray/domain/problem"
	"affray/domain/service"
)

// operatorKey is a secret of the server's settings. It belongs to no account, and is checked without the database.
type operatorKey struct {
	hash           service.Hash
	setting, opens string
}

// operatorKeys has those that are set, by the routes that they open.
type operatorKeys map[access]*operatorKey

func newOperatorKeys(config Config) operatorKeys {
	keys := operatorKeys{}
	if config.MetricsKey != "" {
		keys[monitors] = &operatorKey{service.HashOf(config.MetricsKey), "AFFRAY_METRICS_KEY", "/metrics"}
	}
	if config.AdminKey != "" {
		keys[admins] = &operatorKey{service.HashOf(config.AdminKey), "AFFRAY_ADMIN_KEY", accountsPath}
	}
	return keys
}

func (k *operatorKey) is(hash service.Hash) bool {
	return subtle.ConstantTimeCompare(k.hash[:], hash[:]) == 1
}

// explain says why one of these keys is not let in elsewhere. For any other secret it is the error as it came.
func (keys operatorKeys) explain(hash service.Hash, err error) error {
	for _, key := range keys {
		if key.is(hash) {
			return problem.Forbid("This is %s, which opens only %s.", key.setting, key.opens)
		}
	}
	return err
}

// enterAsOperator lets in one key alone. Any other secret is looked up as usual, so that an account's key gets a 403 and not a 401.
func (c *call) enterAsOperator(key *operatorKey) error {
	scheme, secret, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") || !key.is(service.HashOf(strings.TrimSpace(secret))) {
		if _, err := c.authenticate(c.w, c.r, c.route); err != nil {
			return err
		}
		return problem.Forbid("Only the key in the server's %s opens %s.", key.setting, key.opens)
	}
	noteCredential(c.w, key.setting)
	if err := c.limits.spend(c.w, key.hash, true); err != nil {
		return err
	}
	return c.acquireSlot()
}
