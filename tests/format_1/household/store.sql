-- Synthetic.
BEGIN TRANSACTION;
CREATE TABLE cases (
        household TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, person_id TEXT NOT NULL, chase_due REAL, followup_due TEXT, notice_due REAL,
        PRIMARY KEY (household, id),
        FOREIGN KEY (household, person_id) REFERENCES people DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE people (
        household TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, name_key TEXT NOT NULL,
        PRIMARY KEY (household, id), UNIQUE (household, name_key));
INSERT INTO "people" VALUES('home','6b56100d34e1',3,'{"id":"6b56100d34e1","name":"Ada Example","named_by_letter":true,"remembered":[{"key":"patient_name","value":"Ada Example","about":"","source":"quoted","on":"2026-01-20"},{"key":"delivery_days","value":"2","about":"Warfarin 5 mg","source":"told","on":"2026-01-20"}],"fills":[{"id":"66a05e4d3df4","medication":"Lisinopril 10 mg","ndc":"00000111122","fill":{"day":"2025-12-10","days_supply":30,"medicine_days":null,"counted_end":null,"dose_change":false,"override":false,"ended_early":false},"plan":"","case_id":null,"reversed":false,"imported":true,"claim":""},{"id":"f64e9132db88","medication":"Amoxicillin 500 mg","ndc":null,"fill":"2026-01-09","plan":"","case_id":null,"reversed":false,"imported":true,"claim":""},{"id":"64e51faff898","medication":"Lisinopril 10 mg","ndc":"00000111122","fill":{"day":"2026-01-08","days_supply":30,"medicine_days":null,"counted_end":null,"dose_change":false,"override":false,"ended_early":false},"plan":"","case_id":null,"reversed":false,"imported":true,"claim":""},{"id":"31ef785b8651","medication":"Warfarin 5 mg","ndc":null,"fill":{"day":"2026-01-02","days_supply":28,"medicine_days":null,"counted_end":null,"dose_change":false,"override":false,"ended_early":false},"plan":"","case_id":null,"reversed":false,"imported":false,"claim":""}],"draft":null,"version":0,"in_files":["82a3537ff0dbce7e:7742fc479229b825"],"prescriptions":[{"medication":"Lisinopril 10 mg","as_of":"2026-01-08","stated_on":"2026-01-20","rule":"75%","is_estimate":false,"written":null,"expires":null,"refills_left":4,"authorization_expires":null,"not_before":null,"interacts":["Warfarin 5 mg"],"planned":["2026-02-05","2026-03-07","2026-04-06"],"stopped":false},{"medication":"Warfarin 5 mg","as_of":"2026-01-02","stated_on":"2026-01-20","rule":"2d","is_estimate":false,"written":null,"expires":null,"refills_left":null,"authorization_expires":null,"not_before":null,"interacts":["Lisinopril 10 mg"],"planned":["2026-01-28","2026-02-24","2026-03-23"],"stopped":false}],"house_rules":{"max_days_between":60,"margin_days":3,"closed_weekdays":[6],"closed_dates":[],"closed_on_holidays":true,"travel":[{"leaves":"2026-03-19","returns":"2026-03-23"}],"judgement":["Synthetic rule: ask before any new strength"]}}','ada example');
CREATE TABLE tombstones (household TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (household, id));
CREATE INDEX cases_by_person ON cases (household, person_id);
CREATE INDEX cases_by_chase_due ON cases (household, chase_due, id)
        WHERE chase_due IS NOT NULL;
CREATE INDEX cases_by_followup_due ON cases (household, followup_due, id)
        WHERE followup_due IS NOT NULL;
CREATE INDEX cases_by_notice_due ON cases (household, notice_due, id)
        WHERE notice_due IS NOT NULL;
COMMIT;
PRAGMA user_version = 1;
