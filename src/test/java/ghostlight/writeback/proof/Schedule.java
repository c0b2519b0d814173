package ghostlight.writeback.proof;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Everything that goes wrong in one trial. A point counts the moments before and after each of Ghostlight's file
 * calls, through the write-back and on through the recoveries that follow it.
 *
 * @param undo the write-back on trial is an undo, not an apply
 * @param agentSteps how many system calls the agent makes at which points
 */
record Schedule(
        boolean undo,
        boolean exchange,
        Map<Integer, Fault> faults,
        Agent.Kind agent,
        String agentFile,
        Map<Integer, Integer> agentSteps,
        long seed) {
    static final int WHOLE_WRITE = 3;

    enum Fault {
        CRASH,
        /** A crash that also loses what was not synced. */
        POWER_LOSS,
        /** One call fails, before or after it has had its effect. */
        ERROR,
        /** Until the next open, every write is cut short and no name can be added. */
        FULL_DISK
    }

    static Schedule calm(boolean undo, boolean exchange) {
        return new Schedule(undo, exchange, Map.of(), Agent.Kind.APPEND, Trial.FILES.get(0), Map.of(), 0);
    }

    Schedule with(int point, Fault fault) {
        Map<Integer, Fault> more = new TreeMap<>(faults);
        more.put(point, fault);
        return new Schedule(undo, exchange, more, agent, agentFile, agentSteps, seed + point);
    }

    Schedule with(Agent.Kind kind, String file, Map<Integer, Integer> steps) {
        return new Schedule(undo, exchange, faults, kind, file, steps, seed);
    }

    /** Up to three faults, and an agent that is busiest where the files are swapped. */
    static Schedule random(long seed, List<Hooked.Call> calmApply, List<Hooked.Call> calmUndo) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        boolean undo = random.nextBoolean();
        boolean exchange = random.nextInt(10) > 0;
        List<Hooked.Call> calm = undo ? calmUndo : calmApply;
        int staged = Trial.journalPublished(calm);
        Map<Integer, Fault> faults = new TreeMap<>();
        int point = random.nextInt(4) == 0 ? random.nextInt(calm.size()) : staged + random.nextInt(70);
        for (int count = random.nextInt(4); count > 0; count--) {
            faults.put(point, pick(List.of(Fault.values()), random));
            point += 1 + random.nextInt(130);
        }
        Map<Integer, Integer> steps = new TreeMap<>();
        int reach = List.of(40, 120, 400).get(random.nextInt(3));
        // Without an exchange the agent has to be stopped.
        for (int count = exchange ? 1 + random.nextInt(12) : 0; count > 0; count--) {
            int at = random.nextInt(5) == 0 ? random.nextInt(calm.size()) : staged + random.nextInt(reach);
            steps.put(at | 1, 1 + random.nextInt(WHOLE_WRITE));
        }
        Agent.Kind kind = pick(List.of(Agent.Kind.values()), random);
        return new Schedule(undo, exchange, faults, kind, pick(Trial.FILES, random), steps, seed);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
