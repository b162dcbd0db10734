-- The deadline of each open prompt that has one. It is kept apart from encounters,
-- so that an ordinary action, which updates that row, has no further index to maintain.
CREATE TABLE prompt_timers (
    encounter_id uuid PRIMARY KEY REFERENCES encounters ON DELETE CASCADE,
    due_at       timestamptz NOT NULL
);

CREATE INDEX prompt_timers_by_due ON prompt_timers (due_at);
