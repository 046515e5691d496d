import pytest
from PySide6.QtCore import QPoint, Qt

from bldr_desktop.views.widgets.chart import Line, LineChart, Marker


@pytest.fixture
def chart(qtbot, presentation):
    qtbot.addWidget(chart := LineChart(presentation))
    rising = [step / 100 for step in range(101)]
    lines = [Line("Zoë", rising), Line("<b>Max</b>", rising[::-1])]
    chart.show_lines(lines, [Marker(30, 0, "A slip")], x_label="Move {}".format)
    chart.resize(600, 300)
    chart.show()
    return chart


def test_the_keyboard_reads_out_each_step_and_chooses_one(qtbot, chart):
    assert chart.accessibleDescription() == "Move 100. Zoë: 100%. <b>Max</b>: 0%"
    qtbot.keyClick(chart, Qt.Key.Key_PageUp)
    assert chart.accessibleDescription() == "Move 30 · A slip. Zoë: 30%. <b>Max</b>: 70%"
    qtbot.keyClick(chart, Qt.Key.Key_Left)
    with qtbot.waitSignal(chart.point_chosen) as chosen:
        qtbot.keyClick(chart, Qt.Key.Key_Return)
    assert chosen.args == [29]


@pytest.mark.parametrize(("clicked", "meant"), [(70, 70), (31, 30)])
def test_a_click_chooses_the_step_under_it_or_a_marker_nearby(qtbot, chart, clicked, meant):
    with qtbot.waitSignal(chart.point_chosen) as chosen:
        qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.position_of(clicked, 0.5).toPoint())
    assert chosen.args == [meant]


@pytest.mark.parametrize("values", [[], [0.5]])
def test_a_chart_with_no_line_to_draw_still_works(qtbot, chart, values):
    chosen = []
    chart.point_chosen.connect(chosen.append)
    chart.show_lines([Line("Zoë", values)])
    chart.grab()
    qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(590, 100))
    assert chosen == [0] * len(values)


def test_a_crowded_legend_cuts_the_name_and_keeps_the_value(chart):
    legend = chart.legend_within(Line("Wolfgang Amadeus Mozart", [1] * 101), 120)
    assert legend.startswith("W")
    assert legend.endswith("…: 100%")


@pytest.mark.parametrize(("width", "columns"), [(480, 2), (1200, 4)])
def test_four_names_take_two_rows_in_a_narrow_chart(chart, width, columns):
    chart.show_lines([Line(f"Player {number}", [0, 1]) for number in range(4)])
    chart.resize(width, 300)
    assert chart.legend_columns() == columns
