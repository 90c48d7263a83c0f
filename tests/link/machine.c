/* What platform/host lacks of a port that can link: the serial line and the keyboard. */
#include "inside.h"

#include "features/link/screens/address.h"
#include "present.h"
#include "records/shelf/keep.h"
#include "ui/controls.h"

#include <sanitizer/asan_interface.h>
#include <stddef.h>
#include <string.h>

const uint8_t has_link = 1;
uint8_t __wrap_has_rooms;

Machine *self;
uint8_t pipe_byte;

PipeStatus pipe_open(uint8_t socket, Baud baud)
{
    Story *const story = &self->story;

    memset(story, 0, offsetof(Story, trace));
    story->socket = socket;
    story->baud = baud;
    story->is_calling = self->script.socket == PIPE_OPEN;
    luck = (uint64_t)self->script.seed << 1 | self->script.role;
    if (self->script.stray_address)
        strcpy(link_address, self->script.stray_address);
    return self->script.socket;
}

static void require_open_pipe(void)
{
    host_require(self->story.is_calling, "the pipe is not open");
}

void pipe_close(void)
{
    require_open_pipe();
    self->story.is_calling = false;
    self->story.has_hung_up = true;
}

void pipe_send(uint8_t byte)
{
    require_open_pipe();
    self->story.riding_bytes += is_riding && self->story.first_go_at_frame;
    self->send(self, byte);
}

uint8_t pipe_receive(void)
{
    require_open_pipe();
    return self->receive(self, &pipe_byte);
}

uint8_t pipe_backlog(void)
{
    return self->backlog(self);
}

uint8_t keyboard_typed(void)
{
    return *self->typing ? (uint8_t)*self->typing++ : TYPED_NONE;
}

void host_frame(void)
{
    static uint16_t goes;
    Story *const story = &self->story;

    self->screen = host_screen_is_shown ? &host_screen : NULL;
    if (story->is_calling) {
        if (link_status != LINK_UP && story->status == LINK_UP) {
            story->status = link_status;
            story->ended_at_frame = story->frames;
        }
        if (host_effects[EFFECT_GO] != goes && !story->first_go_at_frame)
            story->first_go_at_frame = story->frames;
        ++story->frames;
        if (self->script.matches)
            people_press();
    }
    goes = host_effects[EFFECT_GO];
    self->pass_frame(self);
}

void machine_run(Machine *machine)
{
    /* The last run was cut off, and left its guards on the stack. */
    ASAN_UNPOISON_MEMORY_REGION(machine->stack, sizeof machine->stack);
    self = machine;
    self->hold = host_hold;
    __wrap_has_rooms = !self->script.lacks_rooms;
    self->story.is_calling = is_riding = false;
    host_rate = self->script.rate;
    host_tune = TUNE_NONE;
    host_engines = 0;
    controls_idle_hook = NULL;
    for (uint8_t pad = 0; pad != PORT_PADS; ++pad)
        host_hold(pad, 0);
    controls_flush();
    if (!self->script.keeps_storage)
        memset(host_slots, 0, sizeof host_slots);
    if (self->script.own_arena) {
        shelf_load(SHELF_THOROUGHLY);
        shelf_keep(self->script.own_arena);
    }
    game_main();
}
