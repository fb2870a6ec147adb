// The messages of docs/formats.md. The AVR is little-endian and pads nothing.
#pragma once
#include <stdint.h>

#define PROTOCOL_VERSION 1
#define PROTOCOL_BAUD 500000UL
#define SERVO_COUNT 4
#define SAMPLES_PER_REPORT 16

enum { HELLO = 0x01, OUTPUTS = 0x02, RESEND = 0x03, GREETING = 0x81, REPORT = 0x82 };
enum { REPORT_HAS_MORE = 0x01, REPORT_FOLLOWS_GAP = 0x02 };

struct header {
    uint8_t version;
    uint8_t kind;
    uint16_t session;
};

struct hello {
    struct header header;
    uint16_t watched;
};

struct outputs {
    struct header header;
    uint8_t number;
    uint8_t lamps;
    uint16_t widths_us[SERVO_COUNT];
};

struct resend {
    struct header header;
    uint16_t first_sample;
};

struct greeting {
    struct header header;
    uint16_t next_sample;
    uint32_t ticks;
    uint16_t levels;
    uint32_t firmware_id;
};

// Nine bits of levels under 23 bits of microseconds.
struct sample {
    uint16_t low;
    uint16_t high;
};

struct report {
    struct header header;
    uint16_t first_sample;
    uint32_t ticks;
    uint16_t throttled;
    uint8_t acknowledged;
    uint8_t flags;
    struct sample samples[SAMPLES_PER_REPORT];
};
