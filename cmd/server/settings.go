package main

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"reflect"
	"strconv"
	"strings"

	"github.com/caarlos0/env/v11"

	"affray/api"
	"affray/store/localpg"
)

type settings struct {
	DatabaseURL string     `env:"DATABASE_URL"`
	MigrateURL  string     `env:"AFFRAY_MIGRATE_URL"`
	Addr        string     `env:"AFFRAY_ADDR"`
	Host        string     `env:"AFFRAY_HOST" envDefault:"127.0.0.1"`
	Port        string     `env:"PORT" envDefault:"8080"`
	DataDir     string     `env:"AFFRAY_DATA_DIR"`
	APIKey      string     `env:"AFFRAY_API_KEY"`
	RateLimit   float64    `env:"AFFRAY_RATE_LIMIT" envDefault:"100"`
	CORSOrigins []string   `env:"AFFRAY_CORS_ORIGINS" envDefault:"*"`
	LogLevel    slog.Level `env:"AFFRAY_LOG_LEVEL" envDefault:"info"`

	TrustedProxies proxies `env:"AFFRAY_TRUSTED_PROXIES"`
	BasePath       string  `env:"AFFRAY_BASE_PATH"`
	MetricsKey     string  `env:"AFFRAY_METRICS_KEY"`
	AdminKey       string  `env:"AFFRAY_ADMIN_KEY"`

	MostEncounters  quota `env:"AFFRAY_QUOTA_ENCOUNTERS"`
	MostCharacters  quota `env:"AFFRAY_QUOTA_CHARACTERS"`
	MostSupplements quota `env:"AFFRAY_QUOTA_SUPPLEMENTS"`
}

// quota is the most that an account may keep of something; 0 is any number.
type quota int

func (q *quota) UnmarshalText(text []byte) error {
	most, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 31)
	if *q = quota(most); err != nil {
		return fmt.Errorf("%q is not a whole number, or 0 for no quota", text)
	}
	return nil
}

// proxies are addresses and CIDR ranges, with commas between.
type proxies []netip.Prefix

func (p *proxies) UnmarshalText(text []byte) error {
	for item := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		prefix, err := netip.ParsePrefix(item)
		if address, notAddress := netip.ParseAddr(item); notAddress == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is neither an address, such as 127.0.0.1, nor a range, such as 10.0.0.0/8", item)
		}
		*p = append(*p, prefix)
	}
	return nil
}

const shortestKey = 16

func readSettings(environment map[string]string) (settings, error) {
	s, err := env.ParseAsWithOptions[settings](env.Options{Environment: environment})
	if bad, ok := errors.AsType[env.ParseError](err); ok {
		// The library names the struct's field, which nobody has heard of.
		field, _ := reflect.TypeFor[settings]().FieldByName(bad.Name)
		return s, fmt.Errorf("%s cannot be read: %w", field.Tag.Get("env"), bad.Err)
	} else if err != nil {
		return s, err
	}
	if s.Addr == "" {
		s.Addr = net.JoinHostPort(s.Host, s.Port)
	}
	for i, origin := range s.CORSOrigins {
		s.CORSOrigins[i] = strings.TrimSuffix(strings.TrimSpace(origin), "/")
	}
	if s.BasePath, err = api.CleanBasePath(s.BasePath); err != nil {
		return s, fmt.Errorf("AFFRAY_BASE_PATH cannot be used: %w", err)
	}
	if err := s.checkKeys(); err != nil {
		return s, err
	}
	switch _, _, err := net.SplitHostPort(s.Addr); {
	case err != nil:
		return s, fmt.Errorf("AFFRAY_ADDR must be a host and a port, as in 127.0.0.1:8080: %w", err)
	case s.RateLimit < 0 || s.RateLimit > 1e9 || math.IsNaN(s.RateLimit):
		return s, errors.New("AFFRAY_RATE_LIMIT must be a number of requests a second, or 0 for no limit")
	}
	return s, nil
}

// dataDir is only looked for when it is needed, since a container may have no home.
func (s settings) dataDir() (string, error) {
	if s.DataDir != "" {
		return s.DataDir, nil
	}
	return localpg.DefaultDir()
}

// localURL is how this machine reaches an address that the service listens on.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr) // It was checked with the settings.
	if ip := net.ParseIP(host); host == "" || ip != nil && ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

func (s *settings) checkKeys() error {
	names, seen := []string{"AFFRAY_API_KEY", "AFFRAY_METRICS_KEY", "AFFRAY_ADMIN_KEY"}, map[string]string{}
	for i, key := range []*string{&s.APIKey, &s.MetricsKey, &s.AdminKey} {
		// A file of settings saved on Windows leaves a carriage return on each.
		switch *key = strings.TrimSpace(*key); {
		case *key == "":
		case len(*key) < shortestKey:
			return fmt.Errorf("%s must have %d characters or more", names[i], shortestKey)
		case seen[*key] != "":
			return fmt.Errorf("%s must differ from %s, or whoever has one could do what the other allows", names[i], seen[*key])
		}
		seen[*key] = names[i]
	}
	return nil
}
