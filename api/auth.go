package api

import (
	"math"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"affray/domain/problem"
	"affray/domain/service"
)

// authenticate finds who is calling, and holds them to the rate limit.
func (s *server) authenticate(w http.ResponseWriter, r *http.Request, rt *route) (*service.Caller, error) {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	inQuery := scheme == "" && rt.endless
	if inQuery {
		scheme, secret = "Bearer", r.URL.Query().Get("token")
	}
	if secret = strings.TrimSpace(secret); secret == "" || !strings.EqualFold(scheme, "Bearer") {
		return nil, problem.New(problem.Unauthorized, "unauthorized", "Send a key or a token in the header Authorization: Bearer ...")
	}
	hash := service.HashOf(secret)
	caller := s.service.Remembered(hash)
	// Both limits come before the database, which they are there to spare.
	if caller == nil && s.limits.guessing(r) {
		return nil, tooMany(w, 1/failuresPerSecond, "Too many sign-ins from this address have failed; wait a moment.")
	}
	if err := s.limits.spend(w, hash, caller != nil); err != nil {
		return nil, err
	}
	if caller == nil || !rt.rechecks {
		var err error
		if caller, err = s.service.Authenticate(r.Context(), hash); err != nil {
			if problem.Code(err) == "unauthorized" {
				s.limits.failed(r)
				return nil, s.operatorKeys.explain(hash, err)
			}
			return nil, err
		}
	}
	if inQuery && caller.Encounter == "" {
		return nil, problem.New(problem.Unauthorized, "unauthorized", "An API key is never taken from a URL, where proxies log it; make a token for the stream.")
	}
	noteCredential(w, caller.ID)
	return caller, nil
}

const (
	// burstSeconds is how many seconds' worth of requests may come at once.
	burstSeconds      = 2
	failuresPerSecond = 2.0
	failuresAtOnce    = 100
	// A bucket that is pushed out comes back full, which errs towards the caller.
	maxBuckets = 20000
)

// limits has the token buckets of one instance. A nil one limits nothing.
type limits struct {
	perSecond   float64
	credentials *lru.Cache[service.Hash, *rate.Limiter]
	addresses   *lru.Cache[netip.Prefix, *rate.Limiter]
}

func newLimits(perSecond float64) *limits {
	if perSecond == 0 {
		return nil
	}
	l := &limits{perSecond: perSecond}
	// Only a size under 1 is an error.
	l.credentials, _ = lru.New[service.Hash, *rate.Limiter](maxBuckets)
	l.addresses, _ = lru.New[netip.Prefix, *rate.Limiter](maxBuckets)
	return l
}

func bucket[K comparable](buckets *lru.Cache[K, *rate.Limiter], key K, perSecond float64, burst int) *rate.Limiter {
	limiter, ok := buckets.Get(key)
	if !ok {
		limiter = rate.NewLimiter(rate.Limit(perSecond), burst)
		if other, raced, _ := buckets.PeekOrAdd(key, limiter); raced {
			return other
		}
	}
	return limiter
}

// spend takes one request from a credential's bucket. A secret that has not
// been seen to be good gets none, so that guesses cannot push out real callers' buckets.
func (l *limits) spend(w http.ResponseWriter, hash service.Hash, known bool) error {
	if l == nil || !known || bucket(l.credentials, hash, l.perSecond, int(math.Ceil(burstSeconds*l.perSecond))).Allow() {
		return nil
	}
	return tooMany(w, 1/l.perSecond, "This key or token is over the rate limit of %g requests a second; wait a moment.", l.perSecond)
}

func (l *limits) guessing(r *http.Request) bool {
	if l == nil {
		return false
	}
	limiter, ok := l.addresses.Get(addressOf(r))
	return ok && limiter.Tokens() < 1
}

func (l *limits) failed(r *http.Request) {
	if l != nil {
		bucket(l.addresses, addressOf(r), failuresPerSecond, failuresAtOnce).Allow()
	}
}

// behindProxies takes the client's address from X-Forwarded-For, as far as these proxies vouch for it.
func behindProxies(proxies []netip.Prefix) func(http.Handler) http.Handler {
	ranges := make([]string, len(proxies))
	for i, proxy := range proxies {
		ranges[i] = proxy.String()
	}
	return middleware.ClientIPFromXFF(ranges...)
}

// addressOf is the client's address, or for IPv6 its network, since one machine has a whole /64.
// Where no trusted proxy names a client, it is the peer's.
func addressOf(r *http.Request) netip.Prefix {
	address := middleware.GetClientIPAddr(r.Context())
	if !address.IsValid() {
		host, _, _ := net.SplitHostPort(r.RemoteAddr)
		address, _ = netip.ParseAddr(host) // Those with no address share the zero one.
	}
	address = address.Unmap().WithZone("")
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

func tooMany(w http.ResponseWriter, seconds float64, format string, args ...any) error {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
	return problem.New(problem.RateLimited, "rate_limited", format, args...)
}
