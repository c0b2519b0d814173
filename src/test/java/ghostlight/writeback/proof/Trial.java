package ghostlight.writeback.proof;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.proof.Schedule.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one write-back under one schedule, then opens the store until no fault is left. {@link Verdict} judges the end. */
final class Trial {
    static final Path ROOT = Path.of("/store");
    static final List<String> FILES = List.of("home.md", "work.md", "trip.md");
    static final Map<String, String> ORIGINAL = Map.of(
            "home.md", "has a cat\nlives in Porto\nlikes tea\n",
            "work.md", "is a nurse\nworks nights\nparks in lot C\n",
            "trip.md", "flies on Monday\n");
    /** A rewrite and a retirement in one file; a last line, so that one version begins with the other; a whole file. */
    static final List<Edit> EDITS = List.of(
            Edit.rewrite(LineStore.memory("home.md", "lives in Porto"), "lives in Ghent"),
            Edit.retire(LineStore.memory("home.md", "has a cat"), null),
            Edit.retire(LineStore.memory("work.md", "parks in lot C"), null),
            Edit.retire(LineStore.memory("trip.md", "flies on Monday"), null));

    /** An error, so that no handler in the product can catch it. */
    private static final class Crash extends Error {
        private static final long serialVersionUID = 1L;

        Crash() {
            super(null, null, false, false);
        }
    }

    final Schedule schedule;
    final MemoryDisk disk;
    final LineStore store;
    final Agent agent;
    final List<Hooked.Call> calls = new ArrayList<>();
    /** Null after a crash. */
    Boolean claimedSuccess;

    String refusal = "";
    boolean pathVanished;
    boolean secondRecoveryWrote;
    List<Message> reported;

    private final Random random;
    private boolean full;

    Trial(Schedule schedule, Method method) throws IOException {
        this.schedule = schedule;
        random = new Random(schedule.seed());
        disk = new MemoryDisk(schedule.exchange());
        store = new LineStore(disk, ROOT);
        agent = new Agent(disk, schedule.agent(), ROOT.resolve(schedule.agentFile()));
        disk.privateFolder(ROOT);
        disk.sync(ROOT.getParent());
        for (String file : FILES) {
            disk.replace(ROOT.resolve(file), ORIGINAL.get(file));
        }
        if (schedule.undo()) {
            method.write(store, disk, false);
        }
        run(method);
    }

    /** The point from which files may be swapped. */
    static int journalPublished(List<Hooked.Call> calls) {
        return IntStream.range(0, calls.size())
                .filter(point -> calls.get(point).after("rename", ".tmp")
                        && calls.get(point).path().getParent().endsWith("journal"))
                .findFirst()
                .orElseThrow();
    }

    private void run(Method method) throws IOException {
        Disk hooked = Hooked.disk(disk, this::at);
        survive(() -> {
            try {
                method.write(store, hooked, schedule.undo());
                claimedSuccess = true;
            } catch (GhostlightException e) {
                claimedSuccess = false;
                refusal = e.explanation().key();
            }
        });
        for (int opens = 0; opens < schedule.faults().size(); opens++) {
            survive(() -> {
                try {
                    method.recover(store, hooked);
                } catch (GhostlightException e) {
                    assertThat(e.explanation().key()).isEqualTo("writeback.cannotRead");
                }
            });
        }
        agent.finish();
        disk.losePower(random);
        reported = method.recover(store, disk);
        Map<Path, String> recovered = disk.contents(ROOT);
        method.recover(store, disk);
        secondRecoveryWrote = !recovered.equals(disk.contents(ROOT));
    }

    private void survive(Runnable process) {
        try {
            process.run();
        } catch (Crash e) {
            // The next open takes over.
        }
        full = false;
    }

    private void at(Hooked.Call call) throws IOException {
        int point = calls.size();
        calls.add(call);
        pathVanished |= Stream.of("home.md", "work.md")
                .anyMatch(file -> disk.find(ROOT.resolve(file)).isEmpty());
        // At most one write between two of our calls.
        Integer steps = schedule.agentSteps().get(point);
        if (steps != null) {
            agent.step(steps);
        }
        Fault fault = schedule.faults().get(point);
        if (fault == Fault.POWER_LOSS) {
            agent.finish();
            disk.losePower(random);
        }
        if (fault == Fault.CRASH || fault == Fault.POWER_LOSS) {
            throw new Crash();
        }
        if (fault == Fault.ERROR) {
            throw new IOException("Input/output error");
        }
        full |= fault == Fault.FULL_DISK;
        if (full && !call.done()) {
            fillUp(call);
        }
    }

    private void fillUp(Hooked.Call call) throws IOException {
        boolean writes = call.name().equals("create") || call.name().equals("append");
        if (writes) {
            byte[] bytes = (byte[]) call.arguments().get(1);
            byte[] some = Arrays.copyOf(bytes, random.nextInt(Math.max(1, bytes.length)));
            if (call.name().equals("create")) {
                disk.create(call.path(), some);
            } else {
                disk.append(call.path(), some);
            }
        }
        if (writes
                || call.name().equals("link")
                || (call.name().equals("privateFolder")
                        && disk.find(call.path()).isEmpty())) {
            throw new IOException("No space left on device");
        }
    }
}
