package ghostlight.writeback.proof;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.writeback.proof.Schedule.Fault;
import ghostlight.writeback.proof.Verdict.Breach;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -Dghostlight.schedules=N} makes the long run, and {@code -Dghostlight.seed=N} starts it elsewhere. */
class CrashAndRaceTest {
    private static final int SCHEDULES = Integer.getInteger("ghostlight.schedules", 1_000);
    private static final long FIRST_SEED = Long.getLong("ghostlight.seed", 1);

    @ParameterizedTest
    @EnumSource
    void aFaultBeforeOrAfterAnyCallLeavesAllOrNone(Fault fault) throws IOException {
        Set<Boolean> outcomes = new HashSet<>();
        for (Schedule calm : calmSchedules()) {
            int points = calls(calm).size();
            for (int point = 0; point < points; point++) {
                outcomes.add(upheld(calm.with(point, fault)).tookEffect);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    @ParameterizedTest
    @EnumSource
    void soDoesAFaultAtAnyCallOfTheRecovery(Fault fault) throws IOException {
        for (Schedule calm : calmSchedules()) {
            List<Hooked.Call> calls = calls(calm);
            int beforeCommit = IntStream.range(0, calls.size())
                    .filter(point -> calls.get(point).before("rename", "committed"))
                    .findFirst()
                    .orElseThrow();
            Schedule crashed = calm.with(beforeCommit, Fault.CRASH);
            int points = calls(crashed).size();
            assertThat(points).isGreaterThan(beforeCommit + 50);
            for (int point = beforeCommit + 1; point < points; point++) {
                assertThat(upheld(crashed.with(point, fault)).tookEffect).isFalse();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anAgentBetweenAnyTwoCallsLosesNothing(Agent.Kind kind) throws IOException {
        for (boolean undo : List.of(false, true)) {
            for (Schedule schedule : races(Schedule.calm(undo, true), kind, Method.GHOSTLIGHT)) {
                upheld(schedule);
            }
        }
    }

    @Test
    void anAgentThatAppendsAtEveryCallDoesNotStopApplyOrUndo() throws IOException {
        Map<Integer, Integer> always =
                IntStream.range(0, 2_000).boxed().collect(Collectors.toMap(gap -> gap * 2 + 1, gap -> 1));
        for (boolean undo : List.of(false, true)) {
            for (String file : List.of("home.md", "work.md")) {
                assertThat(upheld(Schedule.calm(undo, true).with(Agent.Kind.APPEND, file, always)).tookEffect)
                        .isTrue();
            }
        }
    }

    @Test
    void randomCrashesAndRacesLoseNothing() throws IOException {
        List<Hooked.Call> apply = calls(Schedule.calm(false, true));
        List<Hooked.Call> undo = calls(Schedule.calm(true, true));
        Map<String, Integer> ends = new TreeMap<>();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SCHEDULES; seed++) {
            Verdict verdict = upheld(Schedule.random(seed, apply, undo));
            ends.merge(
                    verdict.conflictNamed ? "conflict named" : verdict.tookEffect ? "committed" : "not committed",
                    1,
                    Integer::sum);
        }
        System.out.println(SCHEDULES + " crash and race schedules, nothing lost: " + ends);
        assertThat(ends).containsKeys("committed", "not committed");
    }

    /** In 5817 a second rollback replaced the only copy of a write, which the first had taken before a power loss. */
    @ParameterizedTest
    @ValueSource(longs = 5817)
    void aSeedThatOnceLostAWriteLosesNothing(long seed) throws IOException {
        upheld(Schedule.random(seed, calls(Schedule.calm(false, true)), calls(Schedule.calm(true, true))));
    }

    @ParameterizedTest
    @EnumSource
    void checkBackUpRenameLosesTheWritesOfEveryKindOfAgent(Agent.Kind kind) throws IOException {
        Method naive = new CheckBackUpRename();
        Set<Breach> breaches = new HashSet<>();
        for (Schedule schedule : races(Schedule.calm(false, true), kind, naive)) {
            breaches.addAll(new Verdict(new Trial(schedule, naive)).breaches);
        }
        assertThat(breaches).contains(Breach.WRITE_LOST);
    }

    @Test
    void checkBackUpRenameIsLeftHalfDoneByACrash() throws IOException {
        Method naive = new CheckBackUpRename();
        Schedule calm = Schedule.calm(false, true);
        Trial whole = new Trial(calm, naive);

        assertThat(new Verdict(whole).breaches)
                .doesNotContain(Breach.HALF_APPLIED, Breach.WRITE_LOST, Breach.MEMORY_LOST);
        assertThat(new Verdict(new Trial(calm.with(whole.calls.size() / 2, Fault.CRASH), naive)).breaches)
                .contains(Breach.HALF_APPLIED);
    }

    /** At each gap between two calls and for each file: one whole write, and one that is spread over the next gaps. */
    private static List<Schedule> races(Schedule calm, Agent.Kind kind, Method method) throws IOException {
        List<Schedule> races = new ArrayList<>();
        int points = new Trial(calm, method).calls.size();
        for (String file : Trial.FILES) {
            for (int point = 1; point < points; point += 2) {
                races.add(calm.with(kind, file, Map.of(point, Schedule.WHOLE_WRITE)));
                races.add(calm.with(kind, file, Map.of(point, 1, point + 2, 1, point + 10, 1)));
            }
        }
        return races;
    }

    private static List<Schedule> calmSchedules() {
        return List.of(
                Schedule.calm(false, true),
                Schedule.calm(true, true),
                Schedule.calm(false, false),
                Schedule.calm(true, false));
    }

    private static List<Hooked.Call> calls(Schedule schedule) throws IOException {
        return new Trial(schedule, Method.GHOSTLIGHT).calls;
    }

    private static Verdict upheld(Schedule schedule) throws IOException {
        Verdict verdict = new Verdict(new Trial(schedule, Method.GHOSTLIGHT));
        assertThat(verdict.breaches).as("%s", verdict).isEmpty();
        return verdict;
    }
}
