DROP TABLE prompt_timers;
