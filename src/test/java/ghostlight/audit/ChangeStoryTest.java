package ghostlight.audit;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.TestMemories;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeStoryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Publish with release (formerly pushsite).     #          # Publish with release.
            ssh on 2207 (was 22 until the spring)         #          # ssh on 2207
            Lives in Berlin, previously Lisbon.           #          # Lives in Berlin.
            Port: ~~7001~~ 7002                           #          # Port: 7002
            The upload cap changed from 10 MB to 20 MB.   # 10 MB    # The upload cap is 20 MB.
            Mara moved from Lisbon to Berlin.             # Lisbon   # Mara moved to Berlin.
            Model: heron-2 → kite-3                       # heron-2  # Model: kite-3
            Use pnpm instead of npm.                      # npm      # Use pnpm.
            Standup was Monday, now Friday                # Monday   # Standup now Friday
            默认模型从 heron-2 改为 kite-3                   # heron-2  # 默认模型是 kite-3
            小林从杭州搬到了成都                              # 杭州      # 小林搬到了成都
            栏目「周末厨房」（原名「随便做做」）数据最稳          #          # 栏目「周末厨房」数据最稳
            """)
    void leavesThePresentValueAlone(String text, String former, String present) {
        assertThat(TextChange.applyAll(ChangeStory.in(
                        TestMemories.standing("m", text),
                        Stream.ofNullable(former).toList())))
                .isEqualTo(present);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Flow: draft → review → publish",
                "The bus goes from Leeds to York",
                "Ask Dana (washes up on Fridays)",
                "~~Order the hose~~"
            })
    void findsNoneWhereNothingChanged(String text) {
        assertThat(ChangeStory.in(TestMemories.standing("m", text), List.of())).isEmpty();
    }
}
