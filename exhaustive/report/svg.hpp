// The pictures of the HTML report. Each says in text or shape whatever it says in colour.
#pragma once

#include <pugixml.hpp>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Each adds a <figure> to `parent`.
void draw_heat_map(pugi::xml_node parent, const Row& row, Grid grid);
void draw_histogram(pugi::xml_node parent, const Row& row);
void draw_figure(pugi::xml_node parent, const Figure& figure);

}  // namespace stepcheck
