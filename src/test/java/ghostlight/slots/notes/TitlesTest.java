package ghostlight.slots.notes;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.slots.notes.reading.Titles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitlesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Reed | dev port | Reed · dev port
    On Monday | opening time | opening time
    She likes it when | morning brief | morning brief
    每天早上 | 浇水时间 | 浇水时间
    2. Seed store | shelf | Seed store · shelf
    Spring fair — still choosing a stall | budget | Spring fair · budget
    Everything we learned about the boiler in the cold week | pressure | Everything we learned about the boiler · pressure
    """)
    void aSlotIsNamedByAFewWordsThatNameSomething(String heading, String key, String name) {
        assertThat(Titles.of(heading, key)).isEqualTo(name);
    }
}
