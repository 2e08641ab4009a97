out vec2 v_place;

void main() {
  v_place = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  vec3 across = vec3(v_place.x, 0.0, v_place.y) / shade_scale.xyz;
  gl_Position = clip_from_world * vec4(shade_origin.xyz + across + vec3(0.0, 1.5 * shade_origin.w, 0.0), 1.0);
}
